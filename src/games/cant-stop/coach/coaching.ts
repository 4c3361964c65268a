import type { Coaching } from '../../../engine/coach.ts';
import { catalogueIn } from '../../../engine/language.ts';
import type { CantStop } from '../types.ts';

export const coaching: Coaching<CantStop> = {
  load: async (setup) => (await import('./coach.ts')).loadCoach(setup),
  catalogue: catalogueIn({
    en: () => import('./locales/en.ts'),
    'zh-Hant': () => import('./locales/zh-Hant.ts'),
    'zh-Hans': () => import('./locales/zh-Hans.ts'),
    nb: () => import('./locales/nb.ts'),
  }),
};
