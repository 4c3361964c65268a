import { randomBot } from '../../bots/random.ts';
import type { GameBox } from '../../engine/game-box.ts';
import { normal } from './bots/normal.ts';
import { catalogue } from './catalogue.ts';
import { draw } from './draw.ts';
import { luck } from './luck.ts';
import { narrate } from './narrate.ts';
import { gangstersDilemma } from './rules.ts';
import type { GangstersDilemma } from './types.ts';

export const gangstersDilemmaBox: GameBox<GangstersDilemma> = {
  game: gangstersDilemma,
  bots: { random: randomBot(), normal },
  catalogue,
  luck,
  narrate,
  draw,
};
