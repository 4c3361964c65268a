import { createInstance } from 'i18next';
import type { Edition, Editions } from '../../engine/editions/editions.ts';
import { titleOf } from '../../engine/editions/title.ts';
import type { GameLab } from '../../engine/game-lab.ts';
import type { Setup } from '../../engine/game.ts';
import { catalogueIn, say, type Language, type Phrase } from '../../engine/language.ts';
import { loadEditions } from '../../games/editions.ts';
import { loadLab } from '../../games/labs.ts';
import type { Estimate } from '../stats/estimate.ts';
import type { LabResult } from '../study/result-types.ts';

const catalogue = catalogueIn({
  en: () => import('./locales/en.ts'),
  'zh-Hant': () => import('./locales/zh-Hant.ts'),
  'zh-Hans': () => import('./locales/zh-Hans.ts'),
  nb: () => import('./locales/nb.ts'),
});

type Ranged = Pick<Estimate, 'value' | 'interval'>;

/** The report's language: the lab's sentences, the game's names, and how figures are written. */
export class Words {
  readonly language: Language;
  readonly lab: GameLab;
  readonly editions: Editions;
  readonly say: (phrase: Phrase) => string;
  private readonly formats = new Map<string, Intl.NumberFormat>();

  constructor(language: Language, lab: GameLab, editions: Editions, speak: Words['say']) {
    this.language = language;
    this.lab = lab;
    this.editions = editions;
    this.say = speak;
  }

  readonly t = (key: string, values?: Phrase['values']): string => this.say({ key, values });

  private format(value: number, digits: number, options: Intl.NumberFormatOptions): string {
    const all = { minimumFractionDigits: digits, maximumFractionDigits: digits, ...options };
    const name = JSON.stringify(all);
    if (!this.formats.has(name)) this.formats.set(name, new Intl.NumberFormat(this.language, all));
    return this.formats.get(name)!.format(value).replace('-', '−');
  }

  number(value: number, digits = 0): string {
    return this.format(value, digits, {});
  }

  signed(value: number, digits = 0): string {
    return this.format(value, digits, { signDisplay: 'exceptZero' });
  }

  percent(value: number, digits = 0): string {
    return this.format(value, digits, { style: 'percent' });
  }

  /** "1,200 games". */
  games(count: number): string {
    return this.t('count.games', { count });
  }

  /** "61% (58–64%)". */
  rate({ value, interval }: Ranged): string {
    // What has happened must not be rounded to never.
    const digits = Math.max(
      digitsFor(100 * marginOf({ value, interval })),
      value > 0 ? digitsFor(150 * value) : 0,
    );
    const [low, high] = [this.number(100 * interval[0], digits), this.percent(interval[1], digits)];
    return this.t('figure.ranged', { value: this.percent(value, digits), low, high });
  }

  /** "9 ± 2", with no more digits than the margin bears. */
  margin(estimate: Ranged, { scale = 1, isSigned = false } = {}): string {
    const margin = scale * marginOf(estimate);
    const digits = digitsFor(margin);
    const value = scale * estimate.value;
    const figure = isSigned ? this.signed(value, digits) : this.number(Math.abs(value), digits);
    return `${figure}\u00a0±\u00a0${this.number(margin, digits)}`;
  }

  /** A gap between two rates, in percentage points. */
  points(estimate: Ranged, isSigned = false): string {
    return this.margin(estimate, { scale: 100, isSigned });
  }

  editionIn({ edition }: Setup): Edition {
    return (edition as Edition | undefined) ?? this.editions.original;
  }

  editionTitle(setup: Setup): string {
    return this.say(titleOf(this.editions, this.editionIn(setup)));
  }
}

/** The longer side of an interval. */
export const marginOf = ({ value, interval: [low, high] }: Ranged): number =>
  Math.max(value - low, high - value);

const MOST_DIGITS = 3;

export const digitsFor = (margin: number): number =>
  Math.min(MOST_DIGITS, Math.max(0, Math.ceil(-Math.log10(margin / 1.5))));

export async function wordsFor(
  { game }: Pick<LabResult, 'game'>,
  language: Language,
  more: object = {},
): Promise<Words> {
  const [lab, editions] = await Promise.all([loadLab(game), loadEditions(game)]);
  const [own, ...ofTheGame] = await Promise.all([
    catalogue(language),
    lab.box.catalogue(language),
    editions.catalogue(language),
    lab.catalogue(language),
  ]);
  const translate = await createInstance().init({
    lng: language,
    load: 'currentOnly',
    resources: {
      [language]: {
        translation: own,
        game: [...ofTheGame, more].reduce((all, part) => ({ ...all, ...part })),
      },
    },
    fallbackNS: 'game',
    // Whatever goes into a page is escaped there.
    interpolation: { escapeValue: false },
  });
  return new Words(language, lab, editions, (phrase) => say(translate, phrase));
}

export const recordFileName = ({ game, seed }: LabResult, id: string): string =>
  `${game}-${seed}-${id.replace(/[^\w+-]/g, '_')}.json`;
