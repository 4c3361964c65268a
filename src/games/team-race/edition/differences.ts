import {
  changesIn,
  grouped,
  listLine,
  numberLine,
  type Change,
} from '../../../engine/editions/differing.ts';
import type { Phrase } from '../../../engine/language.ts';
import { cardName, signed } from '../phrases.ts';
import { characterLines } from './character-differences.ts';
import { ORIGINAL } from './original.ts';
import type { Edition, Track } from './types.ts';

/** With more changed squares than this, the board says it better than a list. */
const MOST_SQUARES = 12;

type Counts = Readonly<Record<string, number>>;

/** None and 0 are the same. */
const changedCounts = (after: Counts, before: Counts): Change<number>[] =>
  changesIn(after, before).filter(({ now = 0, was = 0 }) => now !== was);

const ruleLine = (rule: 'exactFinish' | 'shiftsResolve', now: Edition, was: Edition): Phrase[] =>
  !now[rule] === !was[rule] ? [] : [{ key: `differences.${rule}.${now[rule] ? 'on' : 'off'}` }];

/** What a shorter track cuts off goes without saying. */
const changedSquares = (field: 'marks' | 'shifts', track: Track, from: Track): Change<number>[] =>
  changedCounts(track[field], from[field]).filter(({ id }) => Number(id) < track.length);

function squareLines(changes: Change<number>[], what: (now: number) => Phrase): Phrase[] {
  return grouped(changes, ({ now = 0 }) => `${now}`).map((alike) => ({
    key: 'differences.squares',
    values: {
      count: alike.length,
      squares: alike.map(({ id }) => id).sort((a, b) => Number(a) - Number(b)),
      what: what(alike[0]!.now ?? 0),
    },
  }));
}

function markLines(track: Track, from: Track): Phrase[] {
  const changes = changedSquares('marks', track, from);
  if (changes.length <= MOST_SQUARES) {
    return squareLines(changes, (count) =>
      count ? { key: 'position.marks', values: { count } } : { key: 'differences.noMarks' },
    );
  }
  const total = ({ marks }: Track): number => Object.values(marks).reduce((a, b) => a + b, 0);
  const values = { squares: changes.length, now: total(track), was: total(from) };
  return [{ key: 'differences.manyMarks', values }];
}

function shiftLines(track: Track, from: Track): Phrase[] {
  const changes = changedSquares('shifts', track, from);
  if (changes.length <= MOST_SQUARES) {
    return squareLines(changes, (by) =>
      by
        ? { key: 'differences.shift', values: { by: signed(by) } }
        : { key: 'differences.noShift' },
    );
  }
  const toward = (sign: number): number =>
    Object.values(track.shifts).filter((by) => Math.sign(by) === sign).length;
  const values = { squares: changes.length, forward: toward(1), back: toward(-1) };
  return [{ key: 'differences.manyShifts', values }];
}

function deckLines(deck: Counts, from: Counts): Phrase[] {
  const changes = changedCounts(deck, from);
  const copies = ({ id, now, was }: Change<number>): Phrase => ({
    key: was ? 'differences.copiesNot' : 'differences.copies',
    values: { card: cardName(id), now: now!, was: was ?? 0 },
  });
  const dropped = changes.filter(({ now }) => !now).map(({ id }) => cardName(id));
  return [
    ...listLine('differences.deck', changes.filter(({ now, was }) => now && was).map(copies)),
    ...listLine('differences.newCards', changes.filter(({ was }) => !was).map(copies)),
    ...listLine('differences.droppedCards', dropped),
  ];
}

/** What changes every turn comes first. */
export const differences = (edition: Edition, from = ORIGINAL): Phrase[] => [
  ...numberLine('differences.startingHand', edition.startingHand, from.startingHand),
  ...numberLine('differences.handLimit', edition.handLimit, from.handLimit),
  ...numberLine('differences.actions', edition.actions, from.actions),
  ...ruleLine('exactFinish', edition, from),
  ...ruleLine('shiftsResolve', edition, from),
  ...numberLine('differences.length', edition.track.length, from.track.length),
  ...numberLine('differences.width', edition.track.width, from.track.width),
  ...markLines(edition.track, from.track),
  ...shiftLines(edition.track, from.track),
  ...deckLines(edition.deck, from.deck),
  ...characterLines(edition, from),
];
