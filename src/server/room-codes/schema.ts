export interface RoomCodeTables {
  /** `table_id` is where the group was when its code was last asked for. */
  room_codes: { code: string; table_id: string; expires_at: number };
}
