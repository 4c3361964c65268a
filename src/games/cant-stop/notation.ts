import type { Notation } from '../../engine/game.ts';
import { sortDice } from './dice.ts';
import { ROLL, STOP, takeBoth, takeOne } from './moves.ts';
import type { Dice, Move } from './types.ts';

export const moveNotation: Notation<Move> = {
  parse(text) {
    if (text === 'roll') return ROLL;
    if (text === 'stop') return STOP;
    const [, first, second] = /^take ([2-9]|1[0-2])(?: ([2-9]|1[0-2]))?$/.exec(text) ?? [];
    if (!first) return undefined;
    return second ? takeBoth(Number(first), Number(second)) : takeOne(Number(first));
  },
  format: (move) => (move.type === 'take' ? `take ${move.columns.join(' ')}` : move.type),
};

export const diceNotation: Notation<Dice> = {
  parse: (text) =>
    /^dice( [1-6]){4}$/.test(text) ? sortDice(text.split(' ').slice(1).map(Number)) : undefined,
  format: (dice) => `dice ${dice.join(' ')}`,
};
