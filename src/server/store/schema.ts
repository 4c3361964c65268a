import type { NodeTables } from '../nodes/schema.ts';
import type { RoomCodeTables } from '../room-codes/schema.ts';
import type { TalkTables } from '../talk/schema.ts';
import type { DeviceTables } from '../turns/schema.ts';

/** The database as the migrations leave it. Times are milliseconds since 1970. */
export interface Schema extends TalkTables, RoomCodeTables, DeviceTables, NodeTables {
  guests: { id: string; token_hash: string; name: string; created_at: number };
  tables: {
    id: string;
    game: string;
    created_at: number;
    /** When the table must next act, by the clock in `uptime`. */
    due_at: number | null;
    /** By the same clock, how long other nodes leave that to the node that has it in hand. */
    leased_until: number | null;
    /** A `Listing` as JSON, and when it last changed. */
    listing: string | null;
    changed_at: number | null;
  };
  /** Who has a seat where. `is_over` is 0 or 1. */
  members: { table_id: string; guest_id: string; is_over: number };
  /** `entry` is a `TableEntry` as JSON. */
  entries: { table_id: string; sequence: number; entry: string; created_at: number };
  /** `guest_id` is a person's key, and `settings` holds those that they have chosen, as JSON. */
  standing_settings: { table_id: string; guest_id: string; settings: string };
  /** One row: the time on the clock that runs only while the server does. */
  uptime: { id: number; ms: number };
}
