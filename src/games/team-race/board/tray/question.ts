// The sentence that says what is wanted now.
import type { Phrase } from '../../../../engine/language.ts';
import type { Trigger } from '../../effects.ts';
import { abilityTitle, cardName, cardText, causeOf, counted, signed } from '../../phrases.ts';
import { abilityPhrase, type RaceScene } from '../scene.ts';
import type { Chooser } from '../use-chooser.ts';

function particularsOf(trigger: Trigger, names: readonly string[]): Phrase['values'] {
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
    case 'roll':
      return { face: trigger.facts.face };
    case 'drawing':
      return { draw: counted('cards', trigger.facts.count) };
    default:
      return {};
  }
}

function ownQuestion(scene: RaceScene, chooser: Chooser): Phrase | undefined {
  const { view, waiting, names } = scene;
  const me = scene.me!;
  const { way } = chooser;
  if (way && way !== 'play' && way !== 'pick') {
    const trigger = waiting?.type === 'trigger' ? waiting : undefined;
    const key = `${way}.${trigger?.moment === 'followUp' ? 'askNext' : 'ask'}` as const;
    const text = abilityPhrase(view, me.character!, key, trigger && particularsOf(trigger, names));
    return { key: 'ask.ability', values: { title: abilityTitle(way), text } };
  }
  switch (waiting?.type) {
    case 'standFirm': {
      const landing = chooser.landingsOf(chooser.otherwise!).find(({ seat }) => seat === me.seat);
      const values = { cause: causeOf(waiting.hop, names), from: me.square, to: landing!.square };
      return { key: 'ask.standFirm', values };
    }
    case 'clumsy':
      return { key: 'ask.clumsy' };
    case 'cast':
      return { key: 'draft.yours' };
    case 'actions':
      if (chooser.hasPicked) return undefined;
      return chooser.openCards.size > 0
        ? { key: 'ask.actions', values: { count: waiting.left } }
        : { key: 'ask.roll' };
    default:
      return undefined;
  }
}

function othersQuestion({ waiting, names }: RaceScene): Phrase | undefined {
  if (!waiting) return undefined;
  const name = names[waiting.seat - 1]!;
  if (waiting.type === 'trigger') {
    return { key: 'ask.waiting.ability', values: { name, title: abilityTitle(waiting.ability) } };
  }
  return {
    key: `ask.waiting.${waiting.type === 'actions' ? 'turn' : waiting.type}`,
    values: { name },
  };
}

export function questionIn(scene: RaceScene, chooser: Chooser): Phrase | undefined {
  const own = scene.legal.length > 0 ? ownQuestion(scene, chooser) : undefined;
  if (own) return own;
  const card = chooser.hand[chooser.picks.cards[0] ?? -1];
  if (card) return { key: 'ask.card', values: { card: cardName(card), text: cardText(card) } };
  return scene.waiting?.seat === scene.me?.seat ? undefined : othersQuestion(scene);
}
