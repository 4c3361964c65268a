/** The database as the migrations leave it. Times are milliseconds since 1970. */
export interface Schema {
  guests: { id: string; token_hash: string; name: string; created_at: number };
  /** `due_at` is set while the server owes the table a bot's move or a standing answer. */
  tables: { id: string; game: string; created_at: number; due_at: number | null };
  /** `entry` is a `TableEntry` as JSON. */
  entries: { table_id: string; sequence: number; entry: string; created_at: number };
  /** `settings` holds those that the guest has chosen, as JSON. */
  standing_settings: { table_id: string; guest_id: string; settings: string };
}
