import type { BoardModule } from '../../../ui/board.ts';
import { narrate } from '../narrate.ts';
import { cantStop } from '../rules.ts';
import type { CantStop } from '../types.ts';
import { Board } from './Board.tsx';
import { describe } from './describe.ts';
import { Rules } from './Rules.tsx';
import { cue, stage, thinkingMs } from './staging.ts';
import { odds } from './tray/odds.ts';

export const cantStopBoard: BoardModule<CantStop> = {
  game: cantStop,
  narrate,
  describe: (view, players) => describe(view, players, odds.get() === 'shown'),
  stage,
  cue,
  thinkingMs,
  headline: ({ banked, turn }) =>
    banked.length === 1 ? { key: 'soloResult', values: { count: turn } } : undefined,
  Board,
  Rules,
};
