// What an edition is called. Ours are known by their contents, since a file may claim any name.
import { catalogueIn, type Catalogue, type Language, type Phrase } from '../language.ts';
import { ORIGINAL_NAME, shippedWith, type Edition, type Editions } from './editions.ts';
import { playsTheSame } from './same.ts';

/** Which of the editions that come with Parlour this is, if any, such as `original`. */
function shippedNameOf(editions: Editions, edition: Edition): string | undefined {
  const isIt = ([name, ours]: [string, Edition]): boolean =>
    playsTheSame(edition, ours) && [undefined, name, ours.name].includes(edition.name);
  return Object.entries(shippedWith(editions)).find(isIt)?.[0];
}

/** "Original edition", "Balanced edition" or "Custom edition: Friday night". */
export function titleOf(editions: Editions, edition: Edition): Phrase {
  const ours = shippedNameOf(editions, edition);
  if (ours === ORIGINAL_NAME) return { key: 'editionTitle.original' };
  if (ours) return { key: `shippedEditions.${ours}.title` };
  const { name } = edition;
  return name ? { key: 'editionTitle.named', values: { name } } : { key: 'editionTitle.unnamed' };
}

const titles = catalogueIn({
  en: () => import('./locales/en.ts'),
  'zh-Hant': () => import('./locales/zh-Hant.ts'),
  'zh-Hans': () => import('./locales/zh-Hans.ts'),
  nb: () => import('./locales/nb.ts'),
});

/** Adds the titles that all games share to one game's words for its editions. */
export const withTitles =
  (own: (language: Language) => Promise<Catalogue>) =>
  async (language: Language): Promise<Catalogue> => {
    const [shared, words] = await Promise.all([titles(language), own(language)]);
    return { ...shared, ...words };
  };
