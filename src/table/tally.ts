// The evening's wins and games, which each table hands on to the next.
import { keyOf, type Score } from './entries.ts';
import { countsAsWin, isDrawn } from './outcome.ts';
import { isOver, personAt, seatsAt, type Situation } from './situation.ts';

/** One line for each key, under its latest name. */
function summed(scores: readonly Score[]): Score[] {
  const lines = new Map<string | null, Score>();
  for (const score of scores) {
    const { played, won } = lines.get(score.key) ?? { played: 0, won: 0 };
    lines.set(score.key, { ...score, played: played + score.played, won: won + score.won });
  }
  return [...lines.values()];
}

function scoresIn(situation: Situation): Score[] {
  const seats = seatsAt(situation);
  const people = seats.flatMap((seat) => {
    const person = personAt(situation, seat);
    const won = Number(countsAsWin(situation, seat));
    return person ? { key: keyOf(person), name: person.guest.name, played: 1, won } : [];
  });
  if (people.length === seats.length) return people;
  // The bots score together, and only when no person shares the win.
  const haveBotsWon = !isDrawn(situation) && people.every(({ won }) => won === 0);
  return [...people, { key: null, name: '', played: 1, won: Number(haveBotsWon) }];
}

/**
 * The group's games so far, this one included once it has a result. Solitaire can't be lost,
 * and a position can be chosen to be won.
 */
export function tallyOf(situation: Situation): readonly Score[] {
  const { tally = [], chairs } = situation.lobby;
  const isContest = chairs.length > 1 && !situation.past;
  const counts = isContest && isOver(situation) && situation.ending !== 'abandoned';
  return counts ? summed([...tally, ...scoresIn(situation)]) : tally;
}

/** Gives one guest's lines, and those of the people on their device, to another. */
export const handedOn = (tally: readonly Score[], from: string, to: string): Score[] =>
  summed(tally.map((score) => ({ ...score, key: score.key?.replace(from, to) ?? null })));
