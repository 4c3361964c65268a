export interface TalkTables {
  /** `remark` is a `Remark` as JSON. `sequence` counts every circle's, so it is never sent. */
  talk_messages: { table_id: string; sequence: number; circle: string; remark: string };
  talk_mutes: { table_id: string; speaker_id: string; name: string };
}
