// Whether the confirming games put each character within the target.
import type { Phrase } from '../../engine/language.ts';
import { rateOf, type Estimate, type Interval } from '../stats/estimate.ts';
import { ID } from '../study/ids.ts';
import type { CharacterResult } from '../study/result-types.ts';
import type { LabTally } from '../study/tally.ts';

/** How far from its even share a character's win rate may be. */
const LEEWAY = 0.03;

export const targetAround = (evenShare: number): Interval => [
  evenShare - LEEWAY,
  evenShare + LEEWAY,
];

export interface Verdict {
  readonly id: string;
  readonly name: Phrase;
  /** Left out if the tuner changed nothing. */
  readonly before: Estimate | undefined;
  readonly after: Pick<Estimate, 'value' | 'interval'>;
  readonly isInside: boolean;
  /** Whether its whole interval says the same. */
  readonly isSure: boolean;
}

export const verdictsOn = (
  characters: readonly CharacterResult[],
  { against }: LabTally,
  [least, most]: Interval,
): Verdict[] =>
  characters.map(({ id, name, winRate, interval }) => {
    const [low, high] = interval;
    const isInside = winRate >= least && winRate <= most;
    return {
      id,
      name,
      before: rateOf(against[ID.character(id)]),
      after: { value: winRate, interval },
      isInside,
      isSure: isInside ? low >= least && high <= most : high < least || low > most,
    };
  });
