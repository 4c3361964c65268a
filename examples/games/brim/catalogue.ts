import { catalogueIn } from '../../engine/language.ts';

export const catalogue = catalogueIn({
  en: () => import('./locales/en.ts'),
  'zh-Hant': () => import('./locales/zh-Hant.ts'),
  'zh-Hans': () => import('./locales/zh-Hans.ts'),
  nb: () => import('./locales/nb.ts'),
});
