import type { BoardModule } from '../../../ui/board.ts';
import { narrate } from '../narrate.ts';
import { gangstersDilemma } from '../rules.ts';
import type { GangstersDilemma } from '../types.ts';
import { Board } from './Board.tsx';
import { describe } from './describe.ts';
import { Rules } from './Rules.tsx';
import { sayings } from './sayings.ts';
import { cue, stage, thinkingMs } from './staging.ts';

export const gangstersDilemmaBoard: BoardModule<GangstersDilemma> = {
  game: gangstersDilemma,
  narrate,
  describe,
  stage,
  cue,
  thinkingMs,
  sayings,
  Board,
  Rules,
};
