import type { Phrase } from '../../../engine/language.ts';
import { demandOf } from '../demands.ts';
import { editionOf } from '../edition/original.ts';
import { priceOf } from '../market.ts';
import { amountOf, itemsOf, thePlace } from '../phrases.ts';
import type { Move, View } from '../types.ts';

export function nameOf(view: View, move: Move): Phrase {
  switch (move.type) {
    case 'visit':
    case 'patrol':
      return { key: `coach.move.${move.type}`, values: { places: move.plan.map(thePlace) } };
    case 'answer':
      return { key: `coach.move.${move.answer}`, values: { bribe: editionOf(view).bribe } };
    case 'deliver':
      return { key: 'coach.move.deliver', values: { items: itemsOf(demandOf(view, move.demand)) } };
    case 'pass':
      return view.phase === 'deliver' ? { key: 'coach.move.keep' } : { key: 'market.pass' };
    default: {
      const price = priceOf(view, move.type);
      return { key: `market.spoken.${move.type}`, values: { item: amountOf(move.good), price } };
    }
  }
}
