import type { Migration } from 'kysely';

export const roomCodes: Migration = { async up() {} };
