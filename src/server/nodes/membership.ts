import type { LiveTable } from '../../table/live-table.ts';
import type { TableCache } from '../../table/table-cache.ts';
import type { Database } from '../store/database.ts';
import type { Uptime } from '../store/uptime.ts';
import type { Hints } from './hint.ts';
import { giveUpLeases, renewLeases } from './leases.ts';
import type { Presence } from './presence.ts';

/** All at once would queue every table's reads ahead of the moves. */
const REFRESHES_AT_ONCE = 5;

interface Parts {
  readonly db: Database;
  readonly hints: Hints;
  readonly cache: TableCache;
  readonly presence: Presence;
  readonly uptime: Uptime;
  readonly report: (error: unknown) => void;
}

/** What a node does because there are others: it follows their changes, and keeps its leases. */
export class Membership {
  private readonly parts: Parts;

  constructor(parts: Parts) {
    this.parts = parts;
  }

  async join(): Promise<void> {
    const { hints, cache, presence, uptime, report } = this.parts;
    hints.heard
      .on('log', (id, sequence) => this.follow(id, (live) => live.catchUpTo(sequence)))
      .on('settings', (id) => this.follow(id, (live) => live.refresh()))
      .on('presence', (id) => this.follow(id, (live) => live.readAttendance()))
      .on('time', (ms) => uptime.hear(ms))
      .on('missed', () => cache.doubtAll());
    await hints.listen(report);
    await presence.renew(uptime.now());
  }

  async beat(): Promise<void> {
    const { db, hints, cache, presence, uptime } = this.parts;
    hints.send(['time', uptime.now()]);
    await presence.renew(uptime.now());
    await renewLeases(db.read, cache.acting(), uptime.now());
    for (const id of await presence.buryDead(uptime.now())) {
      this.follow(id, (live) => live.readAttendance());
    }
    void cache.settleDoubts(REFRESHES_AT_ONCE);
  }

  /** The others then take over at once, and need not wait for the leases to run out. */
  async leave(acting: readonly string[]): Promise<void> {
    await giveUpLeases(this.parts.db.read, acting);
    await this.parts.presence.leave();
  }

  private follow(id: string, read: (live: LiveTable) => Promise<void>): void {
    const { cache, report } = this.parts;
    cache
      .peek(id)
      ?.then(read, () => {})
      .catch(report);
  }
}
