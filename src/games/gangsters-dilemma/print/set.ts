import {
  finePrint,
  heading,
  houseMark,
  lead,
  paragraph,
  settingUp,
  step,
  type Block,
} from '../../../paper/blocks.ts';
import { inset } from '../../../paper/geometry.ts';
import { copies } from '../../../paper/lists.ts';
import type { Drawing } from '../../../paper/pen.ts';
import type { Picture } from '../../../paper/pictures.ts';
import type { PrintSet } from '../../../paper/print-set.ts';
import { captioned, plainToken } from '../../../paper/tokens.ts';
import type { Words } from '../../../paper/words.ts';
import type { Edition } from '../edition/types.ts';
import { GOODS } from '../goods.ts';
import { numbersIn, STEPS, TOPICS, type Step } from '../rulebook.ts';
import { boardOf } from './board.ts';
import { catalogue } from './catalogue.ts';
import { demandCards } from './demand-cards.ts';
import { MIDDLE, WINE } from './night.ts';
import { picture } from './pictures.ts';
import { PAWNS, playerCards, tableCards } from './player-cards.ts';

// The supply has no end in the rules. These fill one page of either paper.
const OF_EACH_GOOD = 22;
const COINS = [
  [1, 44],
  [5, 22],
] as const;
/** Two patrols close at most two locations, and two markers more are spare. */
const CLOSED_SIGNS = 4;

const PICTURES: Record<Step, Picture> = {
  plan: picture('gangster', { pawn: 0 }),
  loot: picture('building', { location: 3 }),
  bust: picture('car', {}),
  interrogation: picture('gangster', { pawn: 2, answer: 'talk' }),
  deliver: picture('boss', {}),
  cleanUp: picture('badge', {}),
};

function rulesOf(edition: Edition, t: Words): Block[] {
  const numbers = numbersIn({ edition });
  const text = (key: string): string => t(`rules.${key}`, numbers);
  return [
    lead(text('goal')),
    ...settingUp(t, ['players', 'city', 'demands', 'compact'], numbers),
    heading(t('print.round')),
    paragraph(t('print.secrets')),
    ...STEPS.map((name) =>
      step(PICTURES[name], text(`steps.${name}.title`), text(`steps.${name}.text`)),
    ),
    ...finePrint(TOPICS, text, t),
    heading(t('print.ours.title')),
    paragraph([`${t('print.ours.text')} `, houseMark(t)]),
  ];
}

const coinOf =
  (value: number): Drawing =>
  (pen, box) => {
    const coin = inset(box, value > 1 ? 3 : 6);
    const [gold, edge] = [value > 1 ? '#eda93c' : '#f7cd5a', '#7c520f'];
    pen.rectangle(
      coin,
      { fill: pen.isSavingInk ? undefined : gold, stroke: edge, width: 1.5 },
      coin.width / 2,
    );
    pen.rectangle(inset(coin, 3), { stroke: edge, width: 0.4 }, coin.width / 2 - 3);
    pen.text(`$${value}`, coin, { ...MIDDLE, size: 16, face: 'display', colour: '#5c3a06' });
  };

const tokensIn = (t: Words): Drawing[] => [
  ...PAWNS.map((pawn) => plainToken(picture('gangster', { pawn }))),
  ...copies(
    CLOSED_SIGNS,
    captioned(picture('handcuffs', { colour: WINE }), t('city.closed'), WINE),
  ),
  ...GOODS.flatMap((item) => copies(OF_EACH_GOOD, plainToken(picture('item', { item }), 7))),
  ...COINS.flatMap(([value, count]) => copies(count, coinOf(value))),
];

export const printSet: PrintSet<Edition> = {
  catalogue,
  contents: (edition, t) => ({
    colour: '#27396b',
    cover: picture('cover', {}),
    emblem: picture('boss', {}),
    rules: rulesOf(edition, t),
    board: boardOf(edition, t),
    tokens: tokensIn(t),
    cards: [...playerCards(edition, t), ...demandCards(edition, t), ...tableCards(edition, t)],
  }),
};
