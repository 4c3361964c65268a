import { use } from 'react';
import { useTranslation } from 'react-i18next';
import type { Editions } from '../../engine/editions/editions.ts';
import { say, type Phrase } from '../../engine/language.ts';
import { loadEditions } from '../../games/editions.ts';
import { EDITION_WORDS } from '../i18n.ts';

const loading = new Map<string, Promise<Editions>>();

/** A game's editions, and the words for their phrases. It suspends until both have loaded. */
export function useEditions(game: string): [Editions, (phrase: Phrase) => string] {
  const { t } = useTranslation([EDITION_WORDS + game, 'edition']);
  if (!loading.has(game)) loading.set(game, loadEditions(game));
  return [use(loading.get(game)!), (phrase) => say(t, phrase)];
}
