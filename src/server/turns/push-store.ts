import type { VapidKeys } from 'web-push';
import type { Language } from '../../engine/language.ts';
import type { Database } from '../store/database.ts';

export const MAX_SUBSCRIPTIONS = 10;

export interface Subscription {
  readonly endpoint: string;
  readonly keys: { readonly p256dh: string; readonly auth: string };
  readonly language: Language;
}

/** The server's keys for Web Push, and the browsers that have asked for it. */
export class PushStore {
  private readonly db: Database;

  constructor(db: Database) {
    this.db = db;
  }

  /** They are made on first use. Every subscription is tied to them, so they never change. */
  async keys(): Promise<VapidKeys> {
    const stored = await this.db.read
      .selectFrom('push_keys')
      .select(['public_key as publicKey', 'private_key as privateKey'])
      .executeTakeFirst();
    if (stored) return stored;

    const { generateVAPIDKeys } = await import('web-push');
    const { publicKey, privateKey } = generateVAPIDKeys();
    await this.db.write((db) =>
      db
        .insertInto('push_keys')
        .values({ id: 1, public_key: publicKey, private_key: privateKey })
        .onConflict((row) => row.doNothing())
        .execute(),
    );
    return this.keys();
  }

  /** A browser belongs to one guest. Beyond the limit, the one renewed longest ago is dropped. */
  subscribe(guest_id: string, { endpoint, keys, language }: Subscription): Promise<void> {
    const details = { guest_id, ...keys, language, renewed_at: Date.now() };
    return this.db.write(async (db) => {
      const kept = db
        .selectFrom('push_subscriptions')
        .select('endpoint')
        .where('guest_id', '=', guest_id)
        .where('endpoint', '!=', endpoint)
        .orderBy('renewed_at', 'desc')
        .limit(MAX_SUBSCRIPTIONS - 1);
      await db
        .deleteFrom('push_subscriptions')
        .where('guest_id', '=', guest_id)
        .where('endpoint', 'not in', kept)
        .execute();
      await db
        .insertInto('push_subscriptions')
        .values({ endpoint, ...details })
        .onConflict((row) => row.column('endpoint').doUpdateSet(details))
        .execute();
    });
  }

  async unsubscribe(guest: string, endpoint: string): Promise<void> {
    await this.db.write((db) =>
      db
        .deleteFrom('push_subscriptions')
        .where('guest_id', '=', guest)
        .where('endpoint', '=', endpoint)
        .execute(),
    );
  }

  async subscriptionsOf(guest: string): Promise<Subscription[]> {
    const rows = await this.db.read
      .selectFrom('push_subscriptions')
      .select(['endpoint', 'p256dh', 'auth', 'language'])
      .where('guest_id', '=', guest)
      .execute();
    return rows.map(({ endpoint, language, ...keys }) => ({ endpoint, keys, language }));
  }
}
