// All that a page asks of a table besides a move, whether the server or this device runs it.
import type { Guest } from '../../table/entries.ts';
import type { Tables } from '../../table/tables.ts';
import { api } from '../api.ts';
import { witnessedAt } from '../dice/witness.ts';
import { isOnDevice } from '../offline/device-ids.ts';

/** The methods of `Tables` that take a table's id and a guest, without those two. */
type Requests = {
  [Name in keyof Tables]: Tables[Name] extends (
    id: string,
    guest: Guest,
    ...given: infer Given
  ) => infer Answer
    ? (...given: Given) => Answer
    : never;
};

function overHttp(id: string): Pick<Requests, RequestName> {
  const send = <Answer = void>(
    method: Parameters<typeof api>[0],
    path: string,
    body?: object,
  ): Promise<Answer> => api<Answer>(method, `/tables/${id}${path}`, body);

  return {
    join: (randomness) => send('POST', '/join', { randomness }),
    leave: () => send('POST', '/leave'),
    start: (randomness) => send('POST', '/start', { randomness }),
    configure: (change) => send('PATCH', '', change),
    seatBot: (seat, bot) => send('PUT', `/seats/${seat}`, { bot }),
    seatLocal: (name, seat) => send('POST', '/locals', { name, seat }),
    remove: (seat) => send('POST', `/seats/${seat}/remove`),
    swap: (seats) => send('POST', '/swap', { seats }),
    queue: (waits) => send('PUT', '/queue', { waits }),
    next: async (game, level) => (await send<{ id: string }>('POST', '/next', { game, level })).id,
    hint: (request) => send('POST', '/hint', request),
    goAway: () => send('POST', '/away'),
    comeBack: () => send('POST', '/back'),
    resign: (seat) => send('POST', '/resign', { seat }),
    abandon: (agrees) => send('PUT', '/abandon', { agrees }),
    pause: (paused) => send('PUT', '/pause', { paused }),
    handToBot: (seat) => send('POST', `/seats/${seat}/stand-in`),
    offerSeat: async (seat) => (await send<{ key: string }>('POST', `/seats/${seat}/offer`)).key,
    claimSeat: (key) => send('POST', '/claim', { key }),
    changeSettings: async (given, seat) => {
      const path = `/standing${seat ? `?seat=${seat}` : ''}`;
      return (await send<{ standing: typeof given }>('PUT', path, given)).standing;
    },
  };
}

type RequestName = Exclude<
  keyof Tables,
  | 'cache'
  | 'current'
  | 'resume'
  | 'open'
  | 'read'
  | 'record'
  | 'listFor'
  | 'latest'
  | 'watch'
  | 'attend'
  | 'move'
  | 'shown'
  | 'rematch'
>;

export async function ask<Name extends RequestName>(
  id: string,
  name: Name,
  ...given: Parameters<Requests[Name]>
): Promise<Awaited<ReturnType<Requests[Name]>>> {
  type Call = (...all: unknown[]) => Promise<Awaited<ReturnType<Requests[Name]>>>;
  // Whoever sits down or starts the game adds this browser's randomness to the dice.
  const addsRandomness = name === 'join' || name === 'start';
  const all = addsRandomness ? [given[0] ?? witnessedAt(id)?.randomness] : given;
  if (!isOnDevice(id)) return await (overHttp(id)[name] as unknown as Call)(...all);
  const { tables, guest } = await (await import('../offline/device-tables.ts')).deviceTables();
  return await (tables[name] as unknown as Call)(id, guest, ...all);
}
