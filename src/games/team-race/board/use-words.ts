import { useTranslation } from 'react-i18next';
import { say, type Phrase } from '../../../engine/language.ts';

export type Words = (text: string | Phrase, values?: Phrase['values']) => string;

/** Translates a phrase, or a key whose gaps may be filled with phrases. */
export function useWords(): Words {
  const { t } = useTranslation('team-race');
  return (text, values) => say(t, typeof text === 'string' ? { key: text, values } : text);
}
