// A move in words. No two legal moves have the same.
import type { Seat } from '../../../engine/game.ts';
import type { Phrase } from '../../../engine/language.ts';
import type { Effect } from '../effects.ts';
import { abilityTitle, cardName, characterName, signed } from '../phrases.ts';
import type { Move, View } from '../types.ts';

export function nameOf(view: View, seat: Seat, move: Move, names: readonly string[]): Phrase {
  const question = view.stack.at(-1)!;
  switch (move.verb) {
    case 'roll':
      return { key: view.racers[seat - 1]!.double ? 'tray.rollDouble' : 'tray.roll' };
    case 'pick':
      return { key: 'draft.pick', values: { character: characterName(view.edition, move.name!) } };
    case 'pass':
      return nameOfPass(question);
    case 'play':
      return aimed('play', cardName(move.name!), seat, move, names);
    case 'use':
      return nameOfUse(question, seat, move, names);
  }
}

/** It begins with the words on its button. */
function nameOfPass(question: Effect): Phrase {
  if (question.type === 'trigger') {
    if (question.moment === 'followUp') return { key: 'coach.name.giveNothing' };
    return { key: 'coach.name.decline', values: { what: abilityTitle(question.ability) } };
  }
  return { key: question.type === 'clumsy' ? 'tray.skipTurn' : 'tray.letIt' };
}

function aimed(
  verb: 'play' | 'use',
  what: Phrase,
  seat: Seat,
  move: Move,
  names: readonly string[],
): Phrase {
  const { target, mode } = move;
  if (target === undefined) return { key: `coach.name.${verb}`, values: { what } };
  const values = { what, target: names[target - 1]! };
  const key = `coach.name.${verb}On${target === seat ? 'Self' : ''}`;
  if (!mode) return { key, values };
  return { key: `${key}Token`, values: { ...values, token: cardName(mode) } };
}

function nameOfUse(question: Effect, seat: Seat, move: Move, names: readonly string[]): Phrase {
  const { cards, target, amount, mode } = move;
  if (mode === 'resolve') return { key: 'coach.name.resolve' };
  if (mode === 'no-resolve') return { key: 'coach.name.noResolve' };
  // Outside the turn's actions, a card and a player together always mean a gift.
  if (question.type === 'trigger' && cards && target !== undefined) {
    const values = { card: cardName(cards[0]!), target: names[target - 1]! };
    return { key: 'coach.name.give', values };
  }
  const use = aimed('use', abilityTitle(move.name!), seat, move, names);
  if (cards) return { key: 'coach.name.with', values: { use, cards: cards.map(cardName) } };
  return amount === undefined ? use : { key: 'coach.name.by', values: { use, by: signed(amount) } };
}
