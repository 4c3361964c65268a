import type { Kysely } from 'kysely';
import { generateVAPIDKeys, type VapidKeys } from 'web-push';
import type { Language } from '../../engine/language.ts';
import { GroupCommit } from '../store/group-commit.ts';
import type { Schema } from '../store/schema.ts';

export const MAX_SUBSCRIPTIONS = 10;

export interface Subscription {
  readonly endpoint: string;
  readonly keys: { readonly p256dh: string; readonly auth: string };
  readonly language: Language;
}

/** The server's keys for Web Push, and the browsers that have asked for it. */
export class PushStore {
  private readonly db: Kysely<Schema>;
  private readonly commits: GroupCommit;

  constructor(db: Kysely<Schema>) {
    this.db = db;
    this.commits = new GroupCommit(db);
  }

  /** They are made on first use. Every subscription is tied to them, so they never change. */
  async keys(): Promise<VapidKeys> {
    const stored = await this.db
      .selectFrom('push_keys')
      .select(['public_key as publicKey', 'private_key as privateKey'])
      .executeTakeFirst();
    if (stored) return stored;

    const { publicKey, privateKey } = generateVAPIDKeys();
    await this.commits.write((db) =>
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
    return this.commits.write(async (db) => {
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

  unsubscribe(guest: string, endpoint: string): Promise<void> {
    return this.commits.write((db) =>
      db
        .deleteFrom('push_subscriptions')
        .where('guest_id', '=', guest)
        .where('endpoint', '=', endpoint)
        .execute(),
    );
  }

  async subscriptionsOf(guest: string): Promise<Subscription[]> {
    const rows = await this.db
      .selectFrom('push_subscriptions')
      .select(['endpoint', 'p256dh', 'auth', 'language'])
      .where('guest_id', '=', guest)
      .execute();
    return rows.map(({ endpoint, language, ...keys }) => ({ endpoint, keys, language }));
  }
}
