import { useTranslation } from 'react-i18next';
import { say, type Phrase } from '../../engine/language.ts';
import { COACH_WORDS } from '../i18n.ts';

/** Words the phrases of a game's coach. It suspends until the words have loaded. */
export function useCoachWords(game: string): (phrase: Phrase) => string {
  const { t } = useTranslation(COACH_WORDS + game);
  return (phrase) => say(t, phrase);
}
