// What the rules say under an edition, for the rules page and the printed rules alike.
import type { Phrase } from '../../engine/language.ts';
import { deckOf, faceOf } from './cards.ts';
import type { Edition } from './edition/types.ts';
import { counted } from './phrases.ts';
import { MOVE_CAP } from './stack/moving.ts';

export const STEPS = ['cards', 'roll', 'resolve', 'standFirm', 'characters'] as const;
export type Step = (typeof STEPS)[number];

/** The names of each topic's rules: first the designer's, then our house rulings. */
export const TOPICS = {
  setUp: { original: ['teams'], house: ['seats', 'roles', 'track', 'finish'] },
  turn: { original: [], house: ['clumsy', 'order', 'rolls'] },
  move: {
    original: ['sources'],
    house: ['self', 'standFirm', 'arrival', 'resolve', 'still', 'loops'],
  },
  hands: { original: [], house: ['limit', 'gaining', 'discards'] },
  deck: { original: ['size', 'double'], house: ['meanings', 'tokens', 'everyone'] },
  abilities: { original: ['may'], house: ['timing', 'player', 'scaling'] },
};

/** The texts that take the place of others in this edition. */
function variantsIn({ exactFinish, shiftsResolve, deck }: Edition): Record<string, string> {
  const cards = deckOf(deck);
  const movers = cards.filter((card) => faceOf(card).distance !== 0);
  const mostMove = movers.length > Math.max(1, cards.length / 2);
  return {
    ...(exactFinish && { goal: 'exactGoal', 'setUp.finish': 'setUp.exactFinish' }),
    ...(shiftsResolve && {
      'steps.resolve.text': 'steps.resolve.chained',
      'move.resolve': 'move.chained',
    }),
    ...(!mostMove && { 'deck.size': 'deck.sizeAlone' }),
  };
}

/** A text under the catalogue's `rules`, such as `goal`, `turn.title` or `turn.order`. */
export function ruleText(edition: Edition, key: string): Phrase {
  const { track, startingHand, handLimit, actions } = edition;
  const deck = deckOf(edition.deck).length;
  return {
    key: `rules.${variantsIn(edition)[key] ?? key}`,
    values: {
      length: track.length,
      width: track.width,
      deck,
      cards: counted('cards', deck),
      handLimit,
      moveCap: MOVE_CAP,
      // It picks the plural form.
      count: key === 'hands.limit' ? startingHand : actions,
    },
  };
}

/** On a screen, some steps go on to say what to touch. */
export function stepText(edition: Edition, step: Step, medium: 'screen' | 'paper'): Phrase {
  const text = ruleText(edition, `steps.${step}.text`);
  const isTouched =
    step === 'cards' ? edition.actions > 0 : step === 'standFirm' || step === 'characters';
  return medium === 'screen' && isTouched
    ? { key: `rules.steps.${step}.onScreen`, values: { text } }
    : text;
}
