import type { Migration } from 'kysely';

export const devices: Migration = { async up() {} };
