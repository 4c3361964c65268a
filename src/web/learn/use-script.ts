import { createInstance } from 'i18next';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { say, type Language } from '../../engine/language.ts';
import type { Lesson, LessonStep } from '../../ui/lesson.ts';
import { showProblem } from '../frame/problems.ts';

/** One of a step's texts, if it has that one. */
type Script = (step: LessonStep, part: 'say' | 'do' | 'nudge' | 'meanwhile') => string | undefined;

/** A lesson's own words. After a change of language, the old ones stay until the new have loaded. */
export function useScript(game: string, { catalogue, values = {} }: Lesson): Script {
  const { t, i18n } = useTranslation(game);
  const { language } = i18n;
  const [words, setWords] = useState<typeof i18n>();

  useEffect(() => {
    let isWanted = true;
    catalogue(language as Language).then(async (translation) => {
      const loaded = createInstance();
      const resources = { [language]: { translation } };
      await loaded.init({ lng: language, resources, interpolation: { escapeValue: false } });
      if (isWanted) setWords(loaded);
    }, showProblem);
    return () => void (isWanted = false);
  }, [catalogue, language]);

  const replace = Object.fromEntries(
    Object.entries(values).map(([gap, value]) => [
      gap,
      typeof value === 'number' ? value : say(t, value),
    ]),
  );
  return ({ id }, part) =>
    words?.exists(`${id}.${part}`) ? words.t(`${id}.${part}`, { replace }) : undefined;
}
