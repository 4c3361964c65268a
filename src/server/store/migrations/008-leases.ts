import type { Migration } from 'kysely';

export const leases: Migration = {
  async up({ schema }) {
    await schema.alterTable('tables').addColumn('leased_until', 'bigint').execute();
    await schema
      .createTable('nodes')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('leased_until', 'bigint', (column) => column.notNull())
      .execute();
    await schema
      .createTable('presence')
      .addColumn('table_id', 'text', (column) => column.notNull())
      .addColumn('node_id', 'text', (column) => column.notNull())
      .addColumn('guests', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('presence_key', ['table_id', 'node_id'])
      .execute();
  },
};
