// What a socket is to the server: one page watching one of this device's tables.
import type { Seat } from '../../engine/game.ts';
import type { Watcher } from '../../table/audience.ts';
import type { MoveAnswer, MoveRequest } from '../../table/messages.ts';
import type { LineListener } from '../table/line.ts';
import { deviceTables } from './device-tables.ts';
import { hearOtherTabs } from './other-tabs.ts';
import { refusalOf } from './refusal-of.ts';

export interface DeviceVisit {
  /** The table sends everything, each time. */
  connect(): Promise<void>;
  move(request: MoveRequest): Promise<MoveAnswer>;
  shown(prompt: number, seat: Seat): Promise<void>;
  looking(isLooking: boolean): Promise<void>;
  close(): Promise<void>;
}

/** A board gets a copy, as it would from the wire, and never a part of the table's own state. */
const copying =
  <Message extends unknown[]>(hear: (...message: Message) => void) =>
  (...message: Message): void =>
    hear(...(JSON.parse(JSON.stringify(message)) as Message));

export async function visit(id: string, listener: LineListener): Promise<DeviceVisit> {
  const { tables, guest } = await deviceTables();
  const watcher: Watcher = {
    guest,
    table: copying(listener.table),
    step: copying(listener.step),
    company: copying(listener.company),
    presence: copying(listener.presence),
    standing: copying(listener.standing),
  };
  let isLooking = !document.hidden;
  /** One connection follows another. Each gives the way to end it. */
  let watching = Promise.resolve(() => {});

  const connect = async (): Promise<void> => {
    // The table knows a watcher once, so watching again never leaves a gap.
    const again = watching.then(() => tables.watch(id, watcher, isLooking));
    const before = watching;
    watching = again.catch(() => before);
    await again;
  };
  const catchUp = async (): Promise<void> => (await tables.cache.get(id)).refresh();
  const follow = (work: () => Promise<void>): void =>
    void work().catch((error: unknown) => listener.refused(refusalOf(error)));

  const closing = new AbortController();
  const { signal } = closing;
  hearOtherTabs((change) => {
    if (change.id === id) follow(change.part === 'log' ? catchUp : connect);
  }, signal);
  // A page that the browser had put away has heard nothing.
  addEventListener('pageshow', ({ persisted }) => persisted && follow(connect), { signal });

  return {
    connect,
    move: async (request) => ({ version: await tables.move(id, guest, request) }),
    shown: (prompt, seat) => tables.shown(id, guest, prompt, seat),
    looking: (value) => tables.attend(id, watcher, (isLooking = value)),
    async close() {
      closing.abort();
      (await watching)();
    },
  };
}
