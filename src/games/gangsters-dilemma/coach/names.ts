import type { Phrase } from '../../../engine/language.ts';
import { demandOf } from '../demands.ts';
import { MARKET_TERMS } from '../market.ts';
import { BRIBE } from '../numbers.ts';
import { amountOf, itemsOf, thePlace } from '../phrases.ts';
import type { Move, View } from '../types.ts';

export function nameOf({ phase }: View, move: Move): Phrase {
  switch (move.type) {
    case 'visit':
    case 'patrol':
      return { key: `coach.move.${move.type}`, values: { places: move.plan.map(thePlace) } };
    case 'answer':
      return { key: `coach.move.${move.answer}`, values: { bribe: BRIBE } };
    case 'deliver':
      return { key: 'coach.move.deliver', values: { items: itemsOf(demandOf(move.demand)) } };
    case 'pass':
      return phase === 'deliver' ? { key: 'coach.move.keep' } : { key: 'market.pass' };
    default: {
      const price = Math.abs(MARKET_TERMS[move.type].cash);
      return { key: `market.spoken.${move.type}`, values: { item: amountOf(move.good), price } };
    }
  }
}
