import type { Catalogue, Language } from '../../engine/language.ts';

const LOADERS: Record<Language, () => Promise<{ default: Catalogue }>> = {
  en: () => import('./locales/en.ts'),
  'zh-Hant': () => import('./locales/zh-Hant.ts'),
  'zh-Hans': () => import('./locales/zh-Hans.ts'),
  nb: () => import('./locales/nb.ts'),
};

export const catalogue = async (language: Language): Promise<Catalogue> =>
  (await LOADERS[language]()).default;
