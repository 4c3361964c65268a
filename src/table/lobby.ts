// Each change returns a new lobby, or the same one if there is nothing to do.
import type { GameBox } from '../engine/game-box.ts';
import type { Setup } from '../engine/game.ts';
import { InputError } from '../engine/input-error.ts';
import { findName } from '../engine/names.ts';
import { teamCount } from '../engine/seating.ts';
import { readSetup } from '../engine/setup.ts';
import { rearrange } from './chairs.ts';
import { botIn, guestIn, personIn, type Guest, type Lobby, type Occupant } from './entries.ts';
import { refusal } from './refusals.ts';

const botNamed = (box: GameBox, name: string): Occupant => ({
  bot: findName('bot', name, Object.keys(box.bots)),
});

const isOnDeviceOf = (guest: Guest, chair: Occupant | null | undefined): boolean =>
  guestIn(chair)?.id === guest.id;

/** The guest's own chair, and not that of someone who shares their device. */
export const chairOf = (lobby: Lobby, guest: Guest): number =>
  lobby.chairs.findIndex((chair) => isOnDeviceOf(guest, chair) && !personIn(chair)!.local);

export function checkHost(lobby: Lobby, guest: Guest): void {
  if (lobby.host !== guest.id) throw refusal('not-host');
}

/** The host takes this chair, and the bots the last of the others. */
export function openLobby(
  box: GameBox,
  setup: Setup,
  host: Guest,
  bots: readonly string[],
  chair = 0,
): Lobby {
  if (chair >= setup.players) throw refusal('no-such-seat');
  const free = setup.players - 1 - bots.length;
  if (free < 0) {
    const problem = `A table for ${setup.players} has no room for you and ${bots.length} bots.`;
    throw new InputError('too-many-bots', problem);
  }
  const others = [...Array<null>(free).fill(null), ...bots.map((name) => botNamed(box, name))];
  return { setup, host: host.id, chairs: others.toSpliced(chair, 0, { guest: host }) };
}

/** Joining again keeps the chair and brings its name up to date. An expected guest has then come. */
export function join(lobby: Lobby, guest: Guest): Lobby {
  const own = chairOf(lobby, guest);
  if (own >= 0) return joinAgain(lobby, guest, own);
  const chair = freeChairFor(lobby, guest);
  if (chair < 0) throw refusal('table-full');
  return { ...lobby, host: lobby.host ?? guest.id, chairs: lobby.chairs.with(chair, { guest }) };
}

function joinAgain(lobby: Lobby, guest: Guest, own: number): Lobby {
  const person = personIn(lobby.chairs[own])!;
  if (person.guest.name === guest.name && !person.expected) return lobby;
  const chairs = lobby.chairs
    .with(own, { ...person, guest })
    .map((chair) => (isOnDeviceOf(guest, chair) ? { ...chair!, expected: undefined } : chair));
  return { ...lobby, chairs };
}

/** The first that a guest adds stays, so that each of their browsers can check its own. */
export function addRandomness(lobby: Lobby, guest: Guest, randomness: string | undefined): Lobby {
  const chair = chairOf(lobby, guest);
  const person = personIn(lobby.chairs[chair]);
  if (!person || person.randomness || !randomness) return lobby;
  return { ...lobby, chairs: lobby.chairs.with(chair, { ...person, randomness }) };
}

/** Seats someone on the guest's device, in this chair or the first free one. */
export function seatLocal(lobby: Lobby, guest: Guest, name: string, wanted?: number): Lobby {
  if (chairOf(lobby, guest) < 0) throw refusal('not-seated');
  const sharing = lobby.chairs.filter((chair) => isOnDeviceOf(guest, chair));
  if (sharing.some((chair) => guestIn(chair)!.name === name)) throw refusal('name-taken');
  const chair = wanted ?? lobby.chairs.indexOf(null);
  if (chair < 0) throw refusal('table-full');
  if (lobby.chairs[chair] === undefined) throw refusal('no-such-seat');
  if (lobby.chairs[chair] !== null) throw refusal('seat-taken');
  const person = { guest: { id: guest.id, name }, local: true };
  return { ...lobby, chairs: lobby.chairs.with(chair, person) };
}

/** Gives the free chairs to those who wait for one. */
export function seatLatecomers(lobby: Lobby): Lobby {
  const [first, ...latecomers] = lobby.latecomers ?? [];
  if (!first || !lobby.chairs.includes(null)) return lobby;
  const chairs = lobby.chairs.with(lobby.chairs.indexOf(null), { guest: first, expected: true });
  return seatLatecomers({ ...lobby, host: lobby.host ?? first.id, chairs, latecomers });
}

function freeChairFor({ chairs, regulars = [] }: Lobby, guest: Guest): number {
  const usual = regulars.indexOf(guest.id);
  return chairs[usual] === null ? usual : chairs.indexOf(null);
}

/** Those who share the guest's device go with them. */
export function leave(lobby: Lobby, guest: Guest): Lobby {
  if (chairOf(lobby, guest) < 0) return lobby;
  const chairs = lobby.chairs.map((chair) => (isOnDeviceOf(guest, chair) ? null : chair));
  const successor = chairs.map(guestIn).find(Boolean)?.id ?? null;
  return { ...lobby, chairs, host: lobby.host === guest.id ? successor : lobby.host };
}

/** The host may remove anyone, and anyone else those on their own device. */
export function remove(lobby: Lobby, guest: Guest, chair: number): Lobby {
  if (lobby.chairs[chair] === undefined) throw refusal('no-such-seat');
  if (!isOnDeviceOf(guest, lobby.chairs[chair])) checkHost(lobby, guest);
  const person = personIn(lobby.chairs[chair]);
  if (!person) return lobby;
  return person.local
    ? { ...lobby, chairs: lobby.chairs.with(chair, null) }
    : leave(lobby, person.guest);
}

/** Puts a bot in a chair, or with `null` frees it. */
export function seatBot(box: GameBox, lobby: Lobby, chair: number, bot: string | null): Lobby {
  if (lobby.chairs[chair] === undefined) throw refusal('no-such-seat');
  if (guestIn(lobby.chairs[chair])) throw refusal('seat-taken');
  return { ...lobby, chairs: lobby.chairs.with(chair, bot === null ? null : botNamed(box, bot)) };
}

/** Puts this kind of bot in the place of every bot. */
export function setLevel(box: GameBox, lobby: Lobby, level: string | undefined): Lobby {
  if (level === undefined) return lobby;
  const bot = botNamed(box, level);
  const chairs = lobby.chairs.map((chair) => (botIn(chair) ? { ...chair, ...bot } : chair));
  return { ...lobby, chairs };
}

/** The host may swap any two chairs, and anyone else one on their device with a free one or a bot's. */
export function swap(lobby: Lobby, guest: Guest, [a, b]: readonly [number, number]): Lobby {
  if (chairOf(lobby, guest) < 0) throw refusal('not-seated');
  const [first, second] = [lobby.chairs[a], lobby.chairs[b]];
  if (first === undefined || second === undefined) throw refusal('no-such-seat');
  if (first === second) return lobby;
  if (lobby.host !== guest.id) {
    if (![first, second].some((chair) => isOnDeviceOf(guest, chair)))
      throw refusal('not-your-seat');
    if (guestIn(first) && guestIn(second)) throw refusal('seat-taken');
  }
  return { ...lobby, chairs: lobby.chairs.with(a, second).with(b, first) };
}

export function configure({ game }: GameBox, lobby: Lobby, setup: Setup): Lobby {
  const size = { players: setup.players, teams: teamCount(game, setup) };
  return { ...lobby, setup, chairs: rearrange(lobby.chairs, teamCount(game, lobby.setup), size) };
}

/** The same set-up and bots under the newest rules, for people to join. Teams are kept. */
export function rematchLobby(box: GameBox, last: Lobby, host: Guest): Lobby {
  const { players, options, edition } = last.setup;
  const bots = last.chairs.flatMap((chair) => botIn(chair) ?? []);
  const setup = readSetup(box.game, { players, options, edition });
  const { standing, hostMovesOn, clock, hints } = last;
  const lobby = { ...openLobby(box, setup, host, bots), standing, hostMovesOn, clock, hints };
  if (!box.game.teams) return lobby;
  const chairs = last.chairs.map((chair) => (botIn(chair) ? { bot: botIn(chair)! } : null));
  const regulars = last.chairs.map((chair) => guestIn(chair)?.id ?? null);
  return join({ ...lobby, chairs, regulars }, host);
}
