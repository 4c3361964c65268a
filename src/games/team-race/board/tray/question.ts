// The sentence that says what is wanted now.
import type { Phrase } from '../../../../engine/language.ts';
import type { Numbers } from '../../edition/types.ts';
import type { Trigger } from '../../effects.ts';
import { PASS } from '../../moves.ts';
import { abilityTitle, cardName, cardText, causeOf, counted, signed } from '../../phrases.ts';
import { landingsOf } from '../previews.ts';
import { abilityPhrase, type Entrant, type RaceScene } from '../scene.ts';
import type { Chooser } from '../use-chooser.ts';

function particularsOf(
  trigger: Trigger,
  names: readonly string[],
  { byFace }: Partial<Numbers>,
): Phrase['values'] {
  switch (trigger.moment) {
    case 'boost':
    case 'cover': {
      const hop = trigger.facts;
      return {
        victim: names[hop.seat - 1]!,
        distance: signed(hop.distance),
        cause: causeOf(hop, names),
      };
    }
    case 'meeting':
      return { victim: names[trigger.facts.other - 1]! };
    case 'roll': {
      const { face } = trigger.facts;
      return { face, ...(byFace && { onFace: signed(byFace[face - 1]!) }) };
    }
    case 'drawing':
      return { draw: counted('cards', trigger.facts.count) };
    default:
      return {};
  }
}

type Asking = Pick<RaceScene, 'view' | 'waiting' | 'names'>;

function abilityQuestion({ view, waiting, names }: Asking, me: Entrant, ability: string): Phrase {
  const trigger = waiting?.type === 'trigger' ? waiting : undefined;
  const key = `${ability}.${trigger?.moment === 'followUp' ? 'askNext' : 'ask'}` as const;
  const numbers = view.edition.characters[me.character!]!.abilities[ability]!;
  const text = abilityPhrase(
    view,
    me.character!,
    key,
    trigger && particularsOf(trigger, names, numbers),
  );
  return { key: 'ask.ability', values: { title: abilityTitle(ability), text } };
}

/** What is asked of a player, before they have picked anything. */
export function ownQuestion(scene: Asking, me: Entrant, canAct: boolean): Phrase | undefined {
  const { view, waiting, names } = scene;
  switch (waiting?.type) {
    case 'trigger':
      return abilityQuestion(scene, me, waiting.ability);
    case 'standFirm': {
      const landing = landingsOf(view, me.seat, PASS).find(({ seat }) => seat === me.seat);
      const to = (landing ?? me).square;
      return {
        key: 'ask.standFirm',
        values: { cause: causeOf(waiting.hop, names), from: me.square, to },
      };
    }
    case 'clumsy':
      return { key: 'ask.clumsy' };
    case 'cast':
      return { key: 'draft.yours' };
    case 'actions':
      if (!canAct) return { key: 'ask.roll' };
      if (view.edition.actions === 1) return { key: 'ask.onlyAction' };
      return { key: 'ask.actions', values: { count: waiting.left } };
    default:
      return undefined;
  }
}

export function othersQuestion({ waiting, names }: Asking): Phrase | undefined {
  if (!waiting) return undefined;
  const name = names[waiting.seat - 1]!;
  if (waiting.type === 'trigger') {
    return { key: 'ask.waiting.ability', values: { name, title: abilityTitle(waiting.ability) } };
  }
  const hasWords = ['standFirm', 'clumsy', 'cast'].includes(waiting.type);
  return { key: `ask.waiting.${hasWords ? waiting.type : 'turn'}`, values: { name } };
}

export function questionIn(scene: RaceScene, chooser: Chooser): Phrase | undefined {
  const { legal, me, waiting } = scene;
  const { way, hasPicked, openCards, hand, picks } = chooser;
  if (me && legal.length > 0) {
    if (way && way !== 'play' && way !== 'pick') return abilityQuestion(scene, me, way);
    if (!hasPicked || waiting?.type !== 'actions')
      return ownQuestion(scene, me, openCards.size > 0);
  }
  const card = hand[picks.cards[0] ?? -1];
  if (card) return { key: 'ask.card', values: { card: cardName(card), text: cardText(card) } };
  // A replay waits for nobody, and is better served by what has just happened.
  return scene.isOpen || waiting?.seat === me?.seat ? undefined : othersQuestion(scene);
}
