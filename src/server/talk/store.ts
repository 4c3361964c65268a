import { HISTORY_LENGTH, type Speaker } from '../../table/talk/messages.ts';
import type { Database, Work } from '../store/database.ts';
import type { Remark, TalkRecord } from './remarks.ts';

/** Talk is kept beside a table's log, since everyone sees the log grow. */
export class TalkStore {
  private readonly db: Database;

  constructor(db: Database) {
    this.db = db;
  }

  async load(table: string): Promise<TalkRecord> {
    const rows = await this.db.read
      .selectFrom('talk_messages')
      .select('remark')
      .where('table_id', '=', table)
      .orderBy('sequence')
      .execute();
    const remarks = rows.map(({ remark }) => JSON.parse(remark) as Remark);
    return { remarks, muted: await this.muted(table) };
  }

  muted(table: string): Promise<Speaker[]> {
    return this.db.read
      .selectFrom('talk_mutes')
      .select(['speaker_id as id', 'name'])
      .where('table_id', '=', table)
      .orderBy('speaker_id')
      .execute();
  }

  /** Only the same circle's oldest makes room. Otherwise rivals would see a team's talk in the gap. */
  add(table: string, remark: Remark): Promise<void> {
    const { circle } = remark;
    const insert: Work<void> = async (db) => {
      const newestFirst = db
        .selectFrom('talk_messages')
        .select('sequence')
        .where('table_id', '=', table)
        .orderBy('sequence', 'desc')
        .limit(1);
      const sequence = ((await newestFirst.executeTakeFirst())?.sequence ?? 0) + 1;
      await db
        .insertInto('talk_messages')
        .values({ table_id: table, sequence, circle, remark: JSON.stringify(remark) })
        .execute();
      await db
        .deleteFrom('talk_messages')
        .where('table_id', '=', table)
        .where('circle', '=', circle)
        .where('sequence', '<=', newestFirst.where('circle', '=', circle).offset(HISTORY_LENGTH))
        .execute();
    };
    return this.db.write(insert, () => [['said', table, remark.id]]);
  }

  async mute(table: string, { id, name }: Speaker): Promise<void> {
    await this.db.write(
      (db) =>
        db
          .insertInto('talk_mutes')
          .values({ table_id: table, speaker_id: id, name })
          .onConflict((conflict) => conflict.doNothing())
          .execute(),
      () => [['talk', table]],
    );
  }

  async unmute(table: string, speaker: string): Promise<void> {
    await this.db.write(
      (db) =>
        db
          .deleteFrom('talk_mutes')
          .where('table_id', '=', table)
          .where('speaker_id', '=', speaker)
          .execute(),
      () => [['talk', table]],
    );
  }
}
