import { onDemand } from '../../bots/on-demand.ts';
import { randomBot } from '../../bots/random.ts';
import type { GameBox } from '../../engine/game-box.ts';
import { easy } from './bots/easy.ts';
import { normal } from './bots/normal.ts';
import { catalogue } from './catalogue.ts';
import { coaching } from './coach/coaching.ts';
import { draw } from './draw.ts';
import { luck } from './luck.ts';
import { narrate } from './narrate.ts';
import { gangstersDilemma } from './rules.ts';
import type { GangstersDilemma } from './types.ts';

export const gangstersDilemmaBox: GameBox<GangstersDilemma> = {
  game: gangstersDilemma,
  bots: {
    random: randomBot(),
    easy,
    normal,
    expert: onDemand(async () => (await import('./bots/expert/expert.ts')).expert),
  },
  coaching,
  catalogue,
  luck,
  narrate,
  draw,
};
