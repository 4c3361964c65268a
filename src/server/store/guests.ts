import { createHash, randomBytes, randomUUID } from 'node:crypto';
import type { Guest } from '../../table/entries.ts';
import type { Database, Sql } from './database.ts';

export const LINK_SECONDS = 10 * 60;
export const MAX_LINKED_TOKENS = 20;

const TOKEN_BYTES = 32;
// Shorter than a token, for a QR code that scans easily.
const LINK_BYTES = 16;

const newSecret = (bytes: number): string => randomBytes(bytes).toString('base64url');

// A secret is at least 128 random bits, so a fast hash with no salt is enough.
const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('hex');

/** Guests are known by a token for each of their devices. Only hashes are stored. */
export class Guests {
  private readonly db: Database;

  constructor(db: Database) {
    this.db = db;
  }

  /** Returns the new guest's token. */
  async create(name: string): Promise<string> {
    const token = newSecret(TOKEN_BYTES);
    const guest = { id: randomUUID(), token_hash: hashOf(token), name, created_at: Date.now() };
    await this.db.write((db) => db.insertInto('guests').values(guest).execute());
    return token;
  }

  async find(token: string): Promise<Guest | undefined> {
    const hash = hashOf(token);
    const guests = this.db.read.selectFrom('guests').select(['id', 'name']);
    return (
      (await guests.where('token_hash', '=', hash).executeTakeFirst()) ??
      guests
        .innerJoin('linked_tokens', 'guest_id', 'id')
        .where('linked_tokens.token_hash', '=', hash)
        .executeTakeFirst()
    );
  }

  async rename(guest: Guest, name: string): Promise<void> {
    await this.db.write((db) =>
      db.updateTable('guests').set({ name }).where('id', '=', guest.id).execute(),
    );
  }

  /** Returns a key that is worth one more token. The guest's earlier key stops working. */
  async offerLink(guest: Guest): Promise<string> {
    const key = newSecret(LINK_BYTES);
    const link = { key_hash: hashOf(key), expires_at: Date.now() + LINK_SECONDS * 1000 };
    await this.db.write((db) =>
      db
        .insertInto('device_links')
        .values({ guest_id: guest.id, ...link })
        .onConflict((row) => row.column('guest_id').doUpdateSet(link))
        .execute(),
    );
    return key;
  }

  findByLink(key: string): Promise<Guest | undefined> {
    return this.db.read
      .selectFrom('device_links')
      .innerJoin('guests', 'id', 'guest_id')
      .select(['id', 'name'])
      .where('key_hash', '=', hashOf(key))
      .where('expires_at', '>', Date.now())
      .executeTakeFirst();
  }

  /** Returns the new token. Of two who race for a key, only the one who deletes it gets one. */
  spendLink(key: string): Promise<string | undefined> {
    const token = newSecret(TOKEN_BYTES);
    return this.db.write(async (db) => {
      const link = await db
        .deleteFrom('device_links')
        .where('key_hash', '=', hashOf(key))
        .where('expires_at', '>', Date.now())
        .returning('guest_id')
        .executeTakeFirst();
      if (link) await addToken(db, link.guest_id, token);
      return link && token;
    });
  }
}

async function addToken(db: Sql, guest_id: string, token: string): Promise<void> {
  const kept = db
    .selectFrom('linked_tokens')
    .select('token_hash')
    .where('guest_id', '=', guest_id)
    .orderBy('created_at', 'desc')
    .limit(MAX_LINKED_TOKENS - 1);
  await db
    .deleteFrom('linked_tokens')
    .where('guest_id', '=', guest_id)
    .where('token_hash', 'not in', kept)
    .execute();
  await db
    .insertInto('linked_tokens')
    .values({ token_hash: hashOf(token), guest_id, created_at: Date.now() })
    .execute();
}
