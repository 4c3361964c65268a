// The group outlasts the game: each table hands its people and their tally on to the next.
import type { GameBox } from '../engine/game-box.ts';
import { teamCount } from '../engine/seating.ts';
import { readSetup } from '../engine/setup.ts';
import { rearrange, type Chair } from './chairs.ts';
import { STAND_IN } from './due.ts';
import { botIn, guestIn, personIn, type Guest, type Lobby } from './entries.ts';
import { fitFor, fitUnder } from './group-size.ts';
import { seatLatecomers } from './lobby.ts';
import { refusal } from './refusals.ts';
import { chairAt, seatsAt, seatsHeldBy, type Situation } from './situation.ts';
import { tallyOf } from './tally.ts';

/** Those who share a device come and go together, though one of them may have resigned before. */
const hasWalkedOut = (situation: Situation, guest: string): boolean =>
  seatsHeldBy(situation, guest).some((seat) => situation.absences.get(seat) === 'left');

/** Whoever was second starts next. Someone who walked out is not expected back. */
function chairsAfter(situation: Situation, asker: Guest): Chair[] {
  const { lobby, match } = situation;
  // The next secret must be chosen before the server knows what will be added to it.
  const chairs = lobby.chairs.map((chair): Chair => chair && { ...chair, randomness: undefined });
  if (!match) return chairs;
  for (const seat of seatsAt(situation)) {
    const chair = chairAt(situation, seat);
    const turn = (seat - 2 + chairs.length) % chairs.length;
    const person = personIn(chairs[chair]);
    const hasLeft =
      person && person.guest.id !== asker.id && hasWalkedOut(situation, person.guest.id);
    chairs[chair] = hasLeft ? null : { ...chairs[chair]!, turn, ...(person && { expected: true }) };
  }
  return chairs;
}

/** Frees bots' chairs, last first, until this many are free. */
function makeRoom(chairs: readonly Chair[], needed: number): readonly Chair[] {
  const bot = chairs.findLastIndex(botIn);
  const hasRoom = chairs.filter((chair) => !chair).length >= needed;
  return hasRoom || bot < 0 ? chairs : makeRoom(chairs.with(bot, null), needed);
}

/**
 * The group's next table, with everyone in a seat and the latecomers too, as far as they fit. The
 * same game keeps its set-up, teams and bots. Another game has its defaults, for the host to change.
 */
export function nextLobby(situation: Situation, box: GameBox, asker: Guest): Lobby {
  const { game } = box;
  const { setup: last, standing, clock, hints, latecomers = [] } = situation.lobby;
  const isSameGame = game.id === situation.box.game.id;
  const edition = isSameGame ? last.edition : undefined;
  const staying = chairsAfter(situation, asker);
  const people = staying.filter(guestIn);

  const group = people.length + latecomers.length;
  // An opponent who walked out leaves a bot behind, and not a game of solitaire.
  const kept = Math.max(staying.filter(Boolean).length, Math.min(last.players, 2));
  const { players, options } = isSameGame
    ? fitUnder(game, last.options, Math.max(group, kept), edition)
    : fitFor(game, Math.max(group, 2));
  if (players < people.length) throw refusal('too-many-people');
  const setup = readSetup(game, { players, options, edition });
  const teams = teamCount(game, setup);
  const chairs = isSameGame
    ? rearrange(staying, teams, { players, teams })
    : Array.from({ length: players }, (_, chair) => people[chair] ?? null);

  const lobby = seatLatecomers({
    setup,
    host: asker.id,
    chairs: makeRoom(chairs, latecomers.length),
    standing,
    hostMovesOn: true,
    clock,
    hints,
    latecomers,
    tally: tallyOf(situation),
  });
  if (!isSameGame) return lobby;
  const filled = lobby.chairs.map((chair) => chair ?? { bot: STAND_IN });
  return { ...lobby, chairs: filled, startsItself: true };
}
