import type { Migration } from 'kysely';

export const roomCodes: Migration = {
  async up({ schema }) {
    await schema
      .createTable('room_codes')
      .addColumn('code', 'text', (column) => column.primaryKey())
      .addColumn('table_id', 'text', (column) => column.notNull().unique().references('tables.id'))
      .addColumn('expires_at', 'bigint', (column) => column.notNull())
      .execute();
    await schema.createIndex('room_codes_expiry').on('room_codes').column('expires_at').execute();
  },
};
