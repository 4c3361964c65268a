import type { Migration } from 'kysely';

export const devices: Migration = {
  async up({ schema }) {
    await schema
      .createTable('linked_tokens')
      .addColumn('token_hash', 'text', (column) => column.primaryKey())
      .addColumn('guest_id', 'text', (column) => column.notNull().references('guests.id'))
      .addColumn('created_at', 'bigint', (column) => column.notNull())
      .execute();
    await schema
      .createIndex('linked_tokens_guest')
      .on('linked_tokens')
      .column('guest_id')
      .execute();
    await schema
      .createTable('device_links')
      .addColumn('guest_id', 'text', (column) => column.primaryKey().references('guests.id'))
      .addColumn('key_hash', 'text', (column) => column.notNull().unique())
      .addColumn('expires_at', 'bigint', (column) => column.notNull())
      .execute();
    await schema
      .createTable('push_keys')
      .addColumn('id', 'integer', (column) => column.primaryKey())
      .addColumn('public_key', 'text', (column) => column.notNull())
      .addColumn('private_key', 'text', (column) => column.notNull())
      .execute();
    await schema
      .createTable('push_subscriptions')
      .addColumn('endpoint', 'text', (column) => column.primaryKey())
      .addColumn('guest_id', 'text', (column) => column.notNull().references('guests.id'))
      .addColumn('p256dh', 'text', (column) => column.notNull())
      .addColumn('auth', 'text', (column) => column.notNull())
      .addColumn('language', 'text', (column) => column.notNull())
      .addColumn('renewed_at', 'bigint', (column) => column.notNull())
      .execute();
    await schema
      .createIndex('push_subscriptions_guest')
      .on('push_subscriptions')
      .column('guest_id')
      .execute();
  },
};
