import { useTranslation } from 'react-i18next';
import { say, type Phrase } from '../../engine/language.ts';
import { EDITION_WORDS } from '../i18n.ts';

export function useEditionWords(game: string): (phrase: Phrase) => string {
  const { t } = useTranslation(EDITION_WORDS + game);
  return (phrase) => say(t, phrase);
}
