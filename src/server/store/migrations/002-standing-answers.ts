import type { Migration } from 'kysely';

export const standingAnswers: Migration = {
  async up({ schema }) {
    await schema
      .createTable('standing_settings')
      .addColumn('table_id', 'text', (column) => column.notNull().references('tables.id'))
      .addColumn('guest_id', 'text', (column) => column.notNull())
      .addColumn('settings', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('standing_settings_key', ['table_id', 'guest_id'])
      .execute();
  },
};
