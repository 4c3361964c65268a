export interface NodeTables {
  /** A node renews its row while it lives. Past `leased_until` its sockets count as closed. */
  nodes: { id: string; leased_until: number };
  /** Who watches a table through a node. `guests` is an `Attendance`'s entries, as JSON. */
  presence: { table_id: string; node_id: string; guests: string };
}
