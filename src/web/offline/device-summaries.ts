import { summaryFor, type TableSummary } from '../../table/listing.ts';
import { DEVICE_GUEST } from './device-ids.ts';
import { deviceStore } from './device-store.ts';

export async function deviceSummaries(isOver: boolean): Promise<TableSummary[]> {
  const listed = await deviceStore.listedFor(DEVICE_GUEST, isOver);
  return listed.map((table) => summaryFor(table, { id: DEVICE_GUEST, name: '' }, Date.now()));
}
