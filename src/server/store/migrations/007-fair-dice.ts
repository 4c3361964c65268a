import type { Migration } from 'kysely';

/**
 * No table changes. A log may now hold a secret for the dice and a position to start from, and an
 * earlier version, which would ignore both, must refuse the database.
 */
export const fairDice: Migration = { up: () => Promise.resolve() };
