// The commands that bring people to a table, and start its game.
import type { Random } from '../../engine/random.ts';
import { drawChance, orderOfPlay } from '../dice.ts';
import { entryFor } from '../edition.ts';
import {
  guestIn,
  personIn,
  type Guest,
  type Lobby,
  type LobbyEntry,
  type TableEntry,
} from '../entries.ts';
import { chairOf, remove, seatLatecomers } from '../lobby.ts';
import { matchAfter } from '../past.ts';
import { refusal } from '../refusals.ts';
import type { Situation } from '../situation.ts';

export const MAX_LATECOMERS = 12;
export const MAX_TIMES_QUEUED = 5;

function checkGathering({ match, next }: Situation): void {
  if (match) throw refusal('already-started');
  if (next) throw refusal('table-moved');
}

export function changeLobby(
  situation: Situation,
  change: (lobby: Lobby) => Lobby,
): LobbyEntry | undefined {
  checkGathering(situation);
  const lobby = seatLatecomers(change(situation.lobby));
  if (lobby === situation.lobby) return undefined;
  // Once a seat has fallen free, the host says when the game starts.
  const isShort = lobby.startsItself && lobby.chairs.includes(null);
  return entryFor(isShort ? { ...lobby, startsItself: undefined } : lobby, situation.lobby);
}

export function removePerson(
  situation: Situation,
  guest: Guest,
  chair: number,
): TableEntry | undefined {
  const entry = changeLobby(situation, (lobby) => remove(lobby, guest, chair));
  const removed = guestIn(situation.lobby.chairs[chair]);
  return entry && removed?.id !== guest.id ? { ...entry, removed: removed!.name } : entry;
}

export function start(situation: Situation, random: Random): TableEntry {
  const { game } = situation.box;
  const { chairs, setup } = situation.lobby;
  checkGathering(situation);
  if (chairs.includes(null)) throw refusal('seats-empty');

  const order = orderOfPlay(situation, random);
  const match = matchAfter(game, setup, situation.past?.moves);
  return { type: 'start', order, chance: drawChance(situation, match, random) };
}

export function startIfAllHaveCome(situation: Situation, random: Random): TableEntry | undefined {
  const { lobby, match, next } = situation;
  const isReady = lobby.chairs.every((chair) => chair && !personIn(chair)?.expected);
  return lobby.startsItself && isReady && !match && !next ? start(situation, random) : undefined;
}

/** Puts a guest in line for a seat, at this table or the next, or takes them out of it. */
export function queue(situation: Situation, guest: Guest, waits: boolean): TableEntry | undefined {
  const { lobby, match, next, timesQueued } = situation;
  const { latecomers = [] } = lobby;
  if (waits === latecomers.some(({ id }) => id === guest.id)) return undefined;
  if (next) throw refusal('table-moved');
  if (waits && chairOf(lobby, guest) >= 0) throw refusal('already-seated');
  if (waits && latecomers.length >= MAX_LATECOMERS) throw refusal('too-many-waiting');
  if (waits && timesQueued.get(guest.id) === MAX_TIMES_QUEUED) throw refusal('queued-too-often');
  if (match || !waits || !lobby.chairs.includes(null)) return { type: 'latecomer', guest, waits };
  return changeLobby(situation, () => ({ ...lobby, latecomers: [guest] }));
}
