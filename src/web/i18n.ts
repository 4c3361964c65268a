import i18next, { type BackendModule } from 'i18next';
import { initReactI18next } from 'react-i18next';
import { LANGUAGES, type Catalogue, type Language } from '../engine/language.ts';
import { onShelf, SHELF } from '../games/boards.ts';
import { loadBox } from '../games/boxes.ts';
import { loadEditions } from '../games/editions.ts';
import { Preference } from '../ui/preference.ts';
import { pickLanguage } from './languages.ts';
import { unlessUpdating } from './offline/server-build.ts';

const FRAME = 'parlour';
/** Followed by a game's id, the namespace that has both that game's words and its coach's. */
export const COACH_WORDS = 'coach/';
/** The same with the words for its editions. It loads Zod. */
export const EDITION_WORDS = 'editions/';

export const language = new Preference('language', pickLanguage(navigator.languages), LANGUAGES);

const PARTS = import.meta.glob<{ default: Catalogue }>('./**/locales/*.ts');

async function withCoachWords(language: Language, game: string): Promise<Catalogue> {
  const box = await loadBox(game);
  const parts = await Promise.all([box.catalogue(language), box.coaching?.catalogue(language)]);
  return { ...parts[0], ...parts[1] };
}

async function withEditionWords(language: Language, game: string): Promise<Catalogue> {
  const editions = await loadEditions(game);
  const parts = await Promise.all([
    onShelf(game).catalogue(language),
    editions.catalogue(language),
  ]);
  return { ...parts[0], ...parts[1] };
}

/** A game's catalogue goes by its id. Any other is in `locales/`, in the folder of its name. */
async function load(language: Language, namespace: string): Promise<Catalogue> {
  if (namespace.startsWith(COACH_WORDS))
    return withCoachWords(language, namespace.slice(COACH_WORDS.length));
  if (namespace.startsWith(EDITION_WORDS))
    return withEditionWords(language, namespace.slice(EDITION_WORDS.length));
  const game = SHELF.find(({ id }) => id === namespace);
  if (game) return game.catalogue(language);
  const folder = namespace === FRAME ? '.' : `./${namespace}`;
  return (await PARTS[`${folder}/locales/${language}.ts`]!()).default;
}

const catalogues: BackendModule = {
  type: 'backend',
  init() {},
  read(language, namespace, done) {
    load(language as Language, namespace).then(
      (catalogue) => done(null, catalogue),
      (error: Error) => unlessUpdating().then(() => done(error, false)),
    );
  },
};

export async function startTranslating(): Promise<void> {
  i18next.on('languageChanged', (changed) => (document.documentElement.lang = changed));
  language.subscribe(() => void i18next.changeLanguage(language.get()));
  await i18next
    .use(catalogues)
    .use(initReactI18next)
    .init({
      lng: language.get(),
      load: 'currentOnly',
      fallbackLng: false,
      ns: [FRAME, 'offline', ...SHELF.map(({ id }) => id)],
      defaultNS: FRAME,
      // React escapes all text.
      interpolation: { escapeValue: false },
      saveMissing: true,
      missingKeyHandler: (_, namespace, key) => console.error(`No text for ${namespace}:${key}`),
    });
}
