// The server's own `Tables`, run by the page over the browser's storage.
import type { GameBox } from '../../engine/game-box.ts';
import type { Seat } from '../../engine/game.ts';
import { InputError } from '../../engine/input-error.ts';
import { loadBox } from '../../games/boxes.ts';
import { loadEditions } from '../../games/editions.ts';
import type { Guest } from '../../table/entries.ts';
import { nameProblem } from '../../table/names.ts';
import type { TableStore } from '../../table/services.ts';
import { Tables, type OpenRequest } from '../../table/tables.ts';
import { showProblem } from '../frame/problems.ts';
import { nameOrOffer } from '../guest.ts';
import { askDeviceBot, askDeviceCoach } from './device-bots.ts';
import { DEVICE_GUEST, DEVICE_PREFIX } from './device-ids.ts';
import { deviceRandom } from './device-random.ts';
import { deviceStore } from './device-store.ts';
import { tellOtherTabs } from './other-tabs.ts';

const SWEEP_MS = 60_000;

const unpacked = new Map<string, GameBox>();

/** `Tables` finds a game at once, so whatever names one must first wait for this. */
export async function unpack(game: string): Promise<void> {
  if (!unpacked.has(game)) unpacked.set(game, await loadBox(game));
}

const store: TableStore = {
  ...deviceStore,
  async load(id, after) {
    const stored = await deviceStore.load(id, after);
    if (!stored) throw new InputError('no-such-table-here', 'This device has no such table.');
    await unpack(stored.game);
    return stored;
  },
  async append(id, sequence, change) {
    await deviceStore.append(id, sequence, change);
    tellOtherTabs({ id, part: 'log' });
  },
  async saveSettings(id, change) {
    await deviceStore.saveSettings(id, change);
    tellOtherTabs({ id, part: 'settings' });
  },
};

class DeviceTables extends Tables {
  override async open(host: Guest, request: OpenRequest): Promise<string> {
    await unpack(request.game);
    return super.open(host, request);
  }

  override async next(id: string, guest: Guest, game?: string, level?: string): Promise<string> {
    if (game !== undefined) await unpack(game);
    return super.next(id, guest, game, level);
  }

  /** On the server, the route checks the name. */
  override async seatLocal(id: string, guest: Guest, name: string, seat?: Seat): Promise<void> {
    const problem = nameProblem(name.trim());
    if (problem) throw new InputError('bad-name', `A name ${problem}.`);
    return super.seatLocal(id, guest, name.trim(), seat);
  }
}

const tables = new DeviceTables({
  store,
  random: deviceRandom,
  idPrefix: DEVICE_PREFIX,
  // These tables have no clocks, so nobody is charged for the time that the app is closed.
  now: Date.now,
  findGame: (id) => unpacked.get(id)!,
  loadEditions,
  askBot: askDeviceBot,
  askCoach: askDeviceCoach,
  report: showProblem,
});
setInterval(() => tables.cache.sweep(), SWEEP_MS);

export function deviceTables(): Promise<{ tables: Tables; guest: Guest }> {
  return Promise.resolve({ tables, guest: { id: DEVICE_GUEST, name: nameOrOffer() } });
}
