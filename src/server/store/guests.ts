import { createHash, randomBytes, randomUUID } from 'node:crypto';
import type { Kysely } from 'kysely';
import type { Guest } from '../../table/entries.ts';
import { GroupCommit } from './group-commit.ts';
import type { Schema } from './schema.ts';

// A token is 256 random bits, so a fast hash with no salt is enough.
const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex');

/** Guests are known by a token. Only its hash is stored. */
export class Guests {
  private readonly db: Kysely<Schema>;
  private readonly commits: GroupCommit;

  constructor(db: Kysely<Schema>) {
    this.db = db;
    this.commits = new GroupCommit(db);
  }

  /** Returns the new guest's token. */
  async create(name: string): Promise<string> {
    const token = randomBytes(32).toString('base64url');
    const guest = { id: randomUUID(), token_hash: hashOf(token), name, created_at: Date.now() };
    await this.commits.write((db) => db.insertInto('guests').values(guest).execute());
    return token;
  }

  find(token: string): Promise<Guest | undefined> {
    return this.db
      .selectFrom('guests')
      .select(['id', 'name'])
      .where('token_hash', '=', hashOf(token))
      .executeTakeFirst();
  }

  async rename(guest: Guest, name: string): Promise<void> {
    await this.commits.write((db) =>
      db.updateTable('guests').set({ name }).where('id', '=', guest.id).execute(),
    );
  }
}
