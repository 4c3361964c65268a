import type { BoardModule } from '../../../ui/board.ts';
import { narrate } from '../narrate.ts';
import { brim } from '../rules.ts';
import type { Brim } from '../types.ts';
import { Board, Rules } from './Board.tsx';

const SOUNDS = { roll: 'dice', pour: 'step', fill: 'coins', spill: 'fall' } as const;

export const brimBoard: BoardModule<Brim> = {
  game: brim,
  narrate,
  // Each event is one whole step of the rules, so they can work out the next picture.
  stage(view, event) {
    const after = brim.clone(view);
    if (event.type === 'roll') brim.resolve(after, event.die, []);
    else brim.act(after, event.seat, event, []);
    return after;
  },
  cue: ({ type }) => ({ ms: 600, sound: SOUNDS[type] }),
  thinkingMs: () => 700,
  Board,
  Rules,
};
