import type { Migration } from 'kysely';

// Only a game's rules can list an older table, so the server does that as it starts.
export const listingsAndUptime: Migration = {
  async up({ schema }) {
    await schema.alterTable('tables').addColumn('listing', 'text').execute();
    await schema.alterTable('tables').addColumn('changed_at', 'bigint').execute();
    await schema
      .createTable('members')
      .addColumn('table_id', 'text', (column) => column.notNull().references('tables.id'))
      .addColumn('guest_id', 'text', (column) => column.notNull())
      .addColumn('is_over', 'integer', (column) => column.notNull())
      .addPrimaryKeyConstraint('members_key', ['table_id', 'guest_id'])
      .execute();
    await schema
      .createIndex('members_guest')
      .on('members')
      .columns(['guest_id', 'is_over'])
      .execute();
    await schema
      .createTable('uptime')
      .addColumn('id', 'integer', (column) => column.primaryKey())
      .addColumn('ms', 'bigint', (column) => column.notNull())
      .execute();
  },
};
