import { useTranslation } from 'react-i18next';
import { Preference, usePreference } from '../../../../ui/preference.ts';
import { ROLLS } from '../../dice.ts';

export const odds = new Preference<'shown' | 'hidden'>('cant-stop.odds', 'shown', [
  'shown',
  'hidden',
]);

/** A number of busting rolls as a percentage, or `undefined` if the player has hidden the odds. */
export function useBustChance(bustingRolls: number, decimals: number): string | undefined {
  const { language } = useTranslation().i18n;
  if (usePreference(odds) === 'hidden') return undefined;
  const chance = bustingRolls / ROLLS.length;
  // A small risk must never be rounded to none.
  const maximumFractionDigits = chance < 0.01 ? 1 : decimals;
  return chance.toLocaleString(language, { style: 'percent', maximumFractionDigits });
}
