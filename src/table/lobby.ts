// Each change returns a new lobby, or the same one if there is nothing to do.
import type { GameBox } from '../engine/game-box.ts';
import type { Setup } from '../engine/game.ts';
import { InputError } from '../engine/input-error.ts';
import { findName } from '../engine/names.ts';
import { readSetup } from '../engine/setup.ts';
import { rearrange, teamCount } from './chairs.ts';
import { botIn, guestIn, type Guest, type Lobby, type Occupant } from './entries.ts';
import { refusal } from './refusals.ts';

const botNamed = (box: GameBox, name: string): Occupant => ({
  bot: findName('bot', name, Object.keys(box.bots)),
});

export const chairOf = (lobby: Lobby, guest: Guest): number =>
  lobby.chairs.findIndex((chair) => guestIn(chair)?.id === guest.id);

export function checkHost(lobby: Lobby, guest: Guest): void {
  if (lobby.host !== guest.id) throw refusal('not-host');
}

/** The host takes the first chair and the bots the last ones. */
export function openLobby(box: GameBox, setup: Setup, host: Guest, bots: readonly string[]): Lobby {
  const free = setup.players - 1 - bots.length;
  if (free < 0) {
    const problem = `A table for ${setup.players} has no room for you and ${bots.length} bots.`;
    throw new InputError('too-many-bots', problem);
  }
  const chairs = [
    { guest: host },
    ...Array<null>(free).fill(null),
    ...bots.map((name) => botNamed(box, name)),
  ];
  return { setup, host: host.id, chairs };
}

/** Joining again keeps the chair, and brings its name up to date. */
export function join(lobby: Lobby, guest: Guest): Lobby {
  const own = chairOf(lobby, guest);
  if (guestIn(lobby.chairs[own])?.name === guest.name) return lobby;
  const chair = own >= 0 ? own : freeChairFor(lobby, guest);
  if (chair < 0) throw refusal('table-full');
  return { ...lobby, host: lobby.host ?? guest.id, chairs: lobby.chairs.with(chair, { guest }) };
}

function freeChairFor({ chairs, regulars = [] }: Lobby, guest: Guest): number {
  const usual = regulars.indexOf(guest.id);
  return chairs[usual] === null ? usual : chairs.indexOf(null);
}

export function leave(lobby: Lobby, guest: Guest): Lobby {
  const own = chairOf(lobby, guest);
  if (own < 0) return lobby;
  const chairs = lobby.chairs.with(own, null);
  const successor = chairs.map(guestIn).find(Boolean)?.id ?? null;
  return { ...lobby, chairs, host: lobby.host === guest.id ? successor : lobby.host };
}

/** Puts a bot in a chair, or with `null` frees it. */
export function seatBot(box: GameBox, lobby: Lobby, chair: number, bot: string | null): Lobby {
  if (lobby.chairs[chair] === undefined) throw refusal('no-such-seat');
  if (guestIn(lobby.chairs[chair])) throw refusal('seat-taken');
  return { ...lobby, chairs: lobby.chairs.with(chair, bot === null ? null : botNamed(box, bot)) };
}

/** The host may swap any two chairs, and anyone else their own with a free one or a bot's. */
export function swap(lobby: Lobby, guest: Guest, [a, b]: readonly [number, number]): Lobby {
  const own = chairOf(lobby, guest);
  if (own < 0) throw refusal('not-seated');
  const [first, second] = [lobby.chairs[a], lobby.chairs[b]];
  if (first === undefined || second === undefined) throw refusal('no-such-seat');
  if (first === second) return lobby;
  if (lobby.host !== guest.id) {
    if (own !== a && own !== b) throw refusal('not-your-seat');
    if (guestIn(first) && guestIn(second)) throw refusal('seat-taken');
  }
  return { ...lobby, chairs: lobby.chairs.with(a, second).with(b, first) };
}

export function configure({ game }: GameBox, lobby: Lobby, setup: Setup): Lobby {
  const size = { players: setup.players, teams: teamCount(game, setup) };
  return { ...lobby, setup, chairs: rearrange(lobby.chairs, teamCount(game, lobby.setup), size) };
}

/** The same set-up and bots under the newest rules. A team game keeps its teams. */
export function rematchLobby(box: GameBox, last: Lobby, host: Guest): Lobby {
  const { players, options } = last.setup;
  const bots = last.chairs.flatMap((chair) => botIn(chair) ?? []);
  const setup = readSetup(box.game, { players, options });
  const lobby = { ...openLobby(box, setup, host, bots), standing: last.standing };
  if (!box.game.teams) return lobby;
  const chairs = last.chairs.map((chair) => (botIn(chair) ? chair : null));
  const regulars = last.chairs.map((chair) => guestIn(chair)?.id ?? null);
  return join({ ...lobby, chairs, regulars }, host);
}
