import { randomBot } from '../../bots/random.ts';
import type { GameBox } from '../../engine/game-box.ts';
import { normal } from './bots/normal.ts';
import { glennAloi, ruleOf28 } from './bots/published.ts';
import { catalogue } from './catalogue.ts';
import { draw } from './draw.ts';
import { luck } from './luck.ts';
import { narrate } from './narrate.ts';
import { cantStop } from './rules.ts';
import type { CantStop } from './types.ts';

export const cantStopBox: GameBox<CantStop> = {
  game: cantStop,
  bots: { random: randomBot(), 'rule-of-28': ruleOf28, 'glenn-aloi': glennAloi, normal },
  catalogue,
  luck,
  narrate,
  draw,
};
