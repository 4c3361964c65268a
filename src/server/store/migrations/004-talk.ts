import type { Migration } from 'kysely';

export const talk: Migration = {
  async up({ schema }) {
    await schema
      .createTable('talk_messages')
      .addColumn('table_id', 'text', (column) => column.notNull().references('tables.id'))
      .addColumn('sequence', 'integer', (column) => column.notNull())
      .addColumn('circle', 'text', (column) => column.notNull())
      .addColumn('remark', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('talk_messages_key', ['table_id', 'sequence'])
      .execute();
    await schema
      .createTable('talk_mutes')
      .addColumn('table_id', 'text', (column) => column.notNull().references('tables.id'))
      .addColumn('speaker_id', 'text', (column) => column.notNull())
      .addColumn('name', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('talk_mutes_key', ['table_id', 'speaker_id'])
      .execute();
  },
};
