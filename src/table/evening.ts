// The group outlasts the game: each table hands its people and their tally on to the next.
import type { GameBox } from '../engine/game-box.ts';
import { readSetup } from '../engine/setup.ts';
import { rearrange, teamCount, type Chair } from './chairs.ts';
import { STAND_IN } from './due.ts';
import { botIn, guestIn, keyOf, personIn, type Guest, type Lobby, type Score } from './entries.ts';
import { fitFor, fitUnder } from './group-size.ts';
import { seatLatecomers } from './lobby.ts';
import { countsAsWin } from './outcome.ts';
import { refusal } from './refusals.ts';
import { chairAt, isOver, personAt, seatsAt, type Situation } from './situation.ts';

/** The group's games so far, this one included once it has a result. */
export function tallyOf(situation: Situation): readonly Score[] {
  const { tally = [] } = situation.lobby;
  if (!isOver(situation) || situation.ending === 'abandoned') return tally;
  const scores = new Map(tally.map((score) => [score.key, score]));
  const count = (key: string | null, name: string, hasWon: boolean): void => {
    const { played, won } = scores.get(key) ?? { played: 0, won: 0 };
    scores.set(key, { key, name, played: played + 1, won: won + Number(hasWon) });
  };

  const seats = seatsAt(situation);
  for (const seat of seats) {
    const person = personAt(situation, seat);
    if (person) count(keyOf(person), person.guest.name, countsAsWin(situation, seat));
  }
  // The bots score together, and only when no person shares the win.
  const winners = seats.filter((seat) => countsAsWin(situation, seat));
  if (seats.some((seat) => !personAt(situation, seat))) {
    count(null, '', winners.length > 0 && winners.every((seat) => !personAt(situation, seat)));
  }
  return [...scores.values()];
}

/** Whoever was second starts next. Someone who walked out is not expected back. */
function chairsAfter(situation: Situation, asker: Guest): Chair[] {
  const { lobby, match, absences } = situation;
  if (!match) return [...lobby.chairs];
  const chairs = [...lobby.chairs];
  for (const seat of seatsAt(situation)) {
    const chair = chairAt(situation, seat);
    const turn = (seat - 2 + chairs.length) % chairs.length;
    const person = personIn(chairs[chair]);
    const hasLeft = absences.get(seat) === 'left' && person?.guest.id !== asker.id;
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
  const { setup: last, standing, clock, latecomers = [] } = situation.lobby;
  const isSameGame = game.id === situation.box.game.id;
  const staying = chairsAfter(situation, asker);
  const people = staying.filter(guestIn);

  const group = people.length + latecomers.length;
  const { players, options } = isSameGame
    ? fitUnder(game, last.options, Math.max(group, staying.filter(Boolean).length))
    : fitFor(game, Math.max(group, 2));
  if (players < people.length) throw refusal('too-many-people');
  const setup = readSetup(game, { players, options });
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
    latecomers,
    tally: tallyOf(situation),
  });
  if (!isSameGame) return lobby;
  const filled = lobby.chairs.map((chair) => chair ?? { bot: STAND_IN });
  return { ...lobby, chairs: filled, startsItself: true };
}
