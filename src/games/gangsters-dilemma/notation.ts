import type { Notation } from '../../engine/game.ts';
import { DEMAND_ID } from './edition/limits.ts';
import { GOODS } from './goods.ts';
import { ANSWERS } from './interrogation.ts';
import type { Move, Outcome } from './types.ts';

const among = <Word extends string>(words: readonly Word[], text: string): Word | undefined =>
  words.find((word) => word === text);

function splitVerb(text: string): [verb: string, rest: string] {
  const [verb = '', ...rest] = text.split(' ');
  return [verb, rest.join(' ')];
}

function parseMove(text: string): Move | undefined {
  const [type, rest] = splitVerb(text);
  switch (type) {
    case 'visit':
    case 'patrol': {
      const isPlan = (type === 'visit' ? /^[1-6]$/ : /^[1-6] [1-6]$/).test(rest);
      return isPlan ? { type, plan: rest.split(' ').sort().map(Number) } : undefined;
    }
    case 'loot':
    case 'buy':
    case 'sell': {
      const good = among(GOODS, rest);
      return good && { type, good };
    }
    // Which demands there are is the edition's to say, so a wrong one is just never legal.
    case 'deliver':
      return DEMAND_ID.test(rest) ? { type, demand: rest } : undefined;
    default: {
      const answer = among(ANSWERS, text);
      if (answer) return { type: 'answer', answer };
      return text === 'pass' ? { type: text } : undefined;
    }
  }
}

function formatMove(move: Move): string {
  switch (move.type) {
    case 'visit':
    case 'patrol':
      return `${move.type} ${move.plan.join(' ')}`;
    case 'answer':
      return move.answer;
    case 'deliver':
      return `deliver ${move.demand}`;
    case 'pass':
      return 'pass';
    default:
      return `${move.type} ${move.good}`;
  }
}

export const moveNotation: Notation<Move> = { parse: parseMove, format: formatMove };

export const outcomeNotation: Notation<Outcome> = {
  parse(text) {
    const [type, rest] = splitVerb(text);
    if (type === 'cop' && /^[1-9]$/.test(rest)) return { type, seat: Number(rest) };
    return type === 'demand' && DEMAND_ID.test(rest) ? { type, demand: rest } : undefined;
  },
  format: (outcome) =>
    outcome.type === 'cop' ? `cop ${outcome.seat}` : `demand ${outcome.demand}`,
};
