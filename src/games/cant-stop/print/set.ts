import { bold, bullet, heading, lead, settingUp, step, type Block } from '../../../paper/blocks.ts';
import { copies } from '../../../paper/lists.ts';
import type { Picture } from '../../../paper/pictures.ts';
import type { Board, PrintSet } from '../../../paper/print-set.ts';
import { plainToken } from '../../../paper/tokens.ts';
import type { Words } from '../../../paper/words.ts';
import { COLUMNS, RUNNERS } from '../columns.ts';
import type { Edition } from '../edition/types.ts';
import { DETAILS, goalOf, STEPS, type Step } from '../rulebook.ts';
import { catalogue } from './catalogue.ts';
import { picture } from './pictures.ts';

const PAWNS = [0, 1, 2, 3];
const MOST_COLUMNS_TO_WIN = 5;
/** Ropes with more spaces than this need a third page, or tokens on them would overlap. */
const MOST_SPACES_ON_TWO_PAGES = 16;

const PICTURES: Record<Step, Picture> = {
  roll: picture('die', { value: 5 }),
  climb: picture('climber', {}),
  stop: picture('tent', { pawn: 0 }),
  bust: picture('climber', { isFalling: true }),
  claim: picture('flag', { pawn: 0 }),
};

const variant = (name: string, text: string, t: Words): Block =>
  bullet([bold(t('print.variant', { name })), text]);

const rulesIn = (t: Words): Block[] => [
  lead(t(goalOf({ columnsToWin: 3, variant: 'standard' }))),
  ...settingUp(t, ['pieces', 'first']),
  heading(t('print.turn')),
  ...STEPS.map((name) => step(PICTURES[name], t(`rules.${name}.title`), t(`rules.${name}.text`))),
  heading(t('rules.details.title')),
  ...DETAILS.map((detail) => bullet(t(`rules.details.${detail}`))),
  heading(t('print.variants')),
  variant(t('options.columnsToWin.title'), t('options.columnsToWin.hint'), t),
  ...['jump', 'forced'].map((name) =>
    variant(t(`options.variant.${name}`), t(`options.variant.hints.${name}`), t),
  ),
];

function boardOf(edition: Edition): Board {
  const tallest = Math.max(...Object.values(edition.heights));
  return {
    isLandscape: true,
    pagesFor: () => ({ columns: 1, rows: tallest > MOST_SPACES_ON_TWO_PAGES ? 3 : 2 }),
    draw(pen, size, { rows }) {
      const mountain = { size, pagesDown: rows, edition, isBare: pen.isSavingInk };
      pen.picture(picture('mountain', mountain), size);
    },
  };
}

export const printSet: PrintSet<Edition> = {
  catalogue,
  contents: (edition, t) => ({
    colour: '#4b3f80',
    cover: picture('cover', {}),
    emblem: PICTURES.climb,
    rules: rulesIn(t),
    board: boardOf(edition),
    tokens: [
      ...PAWNS.flatMap((pawn) => copies(COLUMNS.length, plainToken(picture('tent', { pawn })))),
      ...PAWNS.flatMap((pawn) =>
        copies(MOST_COLUMNS_TO_WIN, plainToken(picture('flag', { pawn }))),
      ),
      ...copies(RUNNERS, plainToken(PICTURES.climb)),
    ],
    cards: [],
  }),
};
