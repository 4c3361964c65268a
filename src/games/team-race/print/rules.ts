import {
  bold,
  bullet,
  finePrint,
  heading,
  houseMark,
  lead,
  paragraph,
  settingUp,
  step,
  type Block,
} from '../../../paper/blocks.ts';
import type { Picture } from '../../../paper/pictures.ts';
import type { Words } from '../../../paper/words.ts';
import { CARD_KINDS, faceOf, sorted } from '../cards.ts';
import type { Edition } from '../edition/types.ts';
import { abilityTitle, cardName, characterName, counted, signed } from '../phrases.ts';
import { ruleText, STEPS, stepText, TOPICS, type Step } from '../rulebook.ts';
import { picture } from './pictures.ts';

const PICTURES: Record<Step, Picture> = {
  cards: picture('card', { kind: 'advance' }),
  roll: picture('die', { value: 5 }),
  resolve: picture('marks', {}),
  standFirm: picture('card', { kind: 'stand-firm' }),
  characters: picture('mascot', { character: 'core-2' }),
};

/** What each kind of card does, and how many of each there are to count. */
function cardList({ deck }: Edition, t: Words): Block[] {
  const held = sorted(Object.keys(deck)).filter((card) => deck[card]! > 0);
  const kinds = CARD_KINDS.flatMap((kind) => {
    const cards = held.filter((card) => faceOf(card).kind === kind);
    if (cards.length === 0) return [];
    const by = cards.map((card) => signed(faceOf(card).distance)).join(' / ');
    const counts = cards.map((card) =>
      `${t(cardName(card))} ×${deck[card]}`.replaceAll(' ', '\u00a0'),
    );
    const text = `${t(`cards.${kind}.text`, { by })}\n${counts.join(' · ')}`;
    return step(picture('card', { kind }), t(`cards.${kind}.name`), text);
  });
  return kinds.length > 0 ? [heading(t('deck.title')), ...kinds] : [];
}

function abilityRulings(edition: Edition, t: Words): Block[] {
  const owners = new Map<string, string[]>();
  for (const [id, { abilities }] of Object.entries(edition.characters)) {
    for (const ability of Object.keys(abilities)) {
      owners.set(ability, [...(owners.get(ability) ?? []), t(characterName(edition, id))]);
    }
  }
  const rulings = [...owners]
    .filter(([ability]) => t.has(`abilities.${ability}.house`))
    .map(([ability, names]) => {
      const title = t('print.abilityOf', { title: abilityTitle(ability), names });
      return bullet([bold(title), t(`abilities.${ability}.house`)]);
    });
  return rulings.length > 0
    ? [heading(t('print.rulings')), paragraph([houseMark(t)]), ...rulings]
    : [];
}

export function rulesOf(edition: Edition, t: Words): Block[] {
  const text = (key: string): string => t(ruleText(edition, key));
  const hand = counted('cards', edition.startingHand);
  return [
    lead(text('goal')),
    ...settingUp(t, ['teams', 'characters', 'pieces', 'deck', 'tokens'], { hand }),
    heading(t('print.play')),
    ...STEPS.map((name) =>
      step(PICTURES[name], text(`steps.${name}.title`), t(stepText(edition, name, 'paper'))),
    ),
    ...cardList(edition, t),
    ...finePrint(TOPICS, text, t),
    ...abilityRulings(edition, t),
  ];
}
