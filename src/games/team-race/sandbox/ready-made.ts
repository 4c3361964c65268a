// Situations to start from. They are written for the original, and scaled to any other track.
import { isSame } from '../../../engine/editions/same.ts';
import type { Card } from '../cards.ts';
import type { Edition } from '../edition/types.ts';
import { shareOf } from '../track.ts';
import { fitted } from './fit.ts';
import type { RaceSituation } from './situation.ts';

interface Sketch {
  readonly first: number;
  readonly dice: readonly number[];
  /** For two teams, by seat. */
  readonly racers: readonly [character: string, percent: number, ...hand: Card[]][];
}

const SKETCHES = {
  // Heave's Setback drops Bumper on 83, straight above Inky, unless Buddy steps in.
  chain: {
    first: 3,
    dice: [6],
    racers: [
      ['core-2', 81, 'advance+1', 'stand-firm'],
      ['core-4', 87, 'advance+2'],
      ['support-5', 52, 'advance+3', 'setback-2', 'everyone+2', 'double'],
      ['support-2', 64, 'purify', 'setback-1'],
      ['control-5', 78, 'clumsy'],
      ['control-2', 47, 'setback-3', 'advance+2'],
    ],
  },
  finish: {
    first: 1,
    dice: [5],
    racers: [
      ['core-3', 95, 'advance+2', 'setback-2'],
      ['core-5', 96, 'stand-firm'],
      ['support-1', 70, 'advance+3'],
      ['support-3', 76, 'setback-3', 'clumsy'],
    ],
  },
  start: {
    first: 1,
    dice: [],
    racers: [
      ['core-1', 0],
      ['core-6', 0],
      ['support-4', 0],
      ['support-6', 0],
      ['control-1', 0],
      ['control-3', 0],
    ],
  },
} satisfies Record<string, Sketch>;

type ReadyMade = keyof typeof SKETCHES;

export const READY_MADE = Object.keys(SKETCHES) as ReadyMade[];

export function readyMade(edition: Edition, name: ReadyMade): RaceSituation {
  const sketch: Sketch = SKETCHES[name];
  const racers = sketch.racers.map(([character, percent, ...hand]) => ({
    character,
    square: shareOf(edition.track, percent),
    hand,
  }));
  return fitted(edition, { ...sketch, teams: 2, racers });
}

export function fit(
  edition: Edition,
  kept: unknown,
): { situation: RaceSituation; isAltered: boolean } {
  if (typeof kept !== 'object' || kept === null || !('racers' in kept)) {
    return { situation: readyMade(edition, 'chain'), isAltered: false };
  }
  const situation = fitted(edition, kept);
  return { situation, isAltered: !isSame(situation, kept) };
}
