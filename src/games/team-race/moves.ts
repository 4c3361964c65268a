import type { Choice, Move } from './types.ts';

/** Every move is made here, so that all have one shape, which is quick to handle. */
export const moveOf = (verb: Move['verb'], name?: string, choice?: Choice): Move => ({
  verb,
  name,
  cards: choice?.cards,
  target: choice?.target,
  amount: choice?.amount,
  mode: choice?.mode,
});

export const ROLL = moveOf('roll');
export const PASS = moveOf('pass');
export const STAND_FIRM = moveOf('play', 'stand-firm');
