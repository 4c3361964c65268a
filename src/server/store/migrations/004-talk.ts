import type { Migration } from 'kysely';

export const talk: Migration = { async up() {} };
