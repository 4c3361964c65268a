// Which characters are out of balance, and which only seem so.
import { Z_95 } from '../../statistics.ts';
import type { Estimate } from '../../stats/estimate.ts';
import type { CharacterResult, LabResult } from '../../study/result-types.ts';
import { TOLERANCE } from './finding.ts';

export const winRateOf = ({ winRate, interval, games }: CharacterResult): Estimate => ({
  value: winRate,
  interval,
  games,
});

/** Sorts the furthest from even first. Of two that mirror each other, the one ahead leads. */
export function furthestFrom(even: number): (a: number, b: number) => number {
  const gapOf = (rate: number): number => Math.round(1e9 * Math.abs(rate - even));
  return (a, b) => gapOf(b) - gapOf(a) || b - a;
}

/** Those beyond both chance and the tolerance, the worst first. */
export const unevenCharacters = ({ characters, evenShare }: LabResult): CharacterResult[] =>
  characters
    .filter(({ flagged, winRate }) => flagged && Math.abs(winRate - evenShare) > TOLERANCE)
    .sort((a, b) => furthestFrom(evenShare)(a.winRate, b.winRate));

/**
 * One strong character drags down all its role's others, who are its rivals and never its
 * team-mates. A designer should mend that one, so this tells who is near even without it.
 */
export function isOffBecauseOf(
  culprit: CharacterResult,
  character: CharacterResult,
  { matchups, evenShare }: LabResult,
): boolean {
  const isOpposite = (culprit.winRate - evenShare) * (character.winRate - evenShare) < 0;
  if (!isOpposite || culprit.role.id !== character.role.id) return false;
  const between = (first: CharacterResult, second: CharacterResult): Estimate | undefined =>
    matchups.find(({ ids }) => ids[0] === first.id && ids[1] === second.id);
  // Two sides' matchups are listed one way round only.
  const own = between(character, culprit);
  const met = own ?? between(culprit, character);
  if (!met || met.games === character.games) return false;

  const games = character.games - met.games;
  const wins = character.winRate * character.games - (own ? met.value : 1 - met.value) * met.games;
  const luck = Z_95 * Math.sqrt((evenShare * (1 - evenShare)) / games);
  return Math.abs(wins / games - evenShare) <= Math.max(TOLERANCE, luck);
}
