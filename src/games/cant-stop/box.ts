import { onDemand } from '../../bots/on-demand.ts';
import { randomBot } from '../../bots/random.ts';
import type { GameBox } from '../../engine/game-box.ts';
import { easy } from './bots/easy.ts';
import { normal } from './bots/normal.ts';
import { glennAloi, ruleOf28 } from './bots/published.ts';
import { catalogue } from './catalogue.ts';
import { coaching } from './coach/coaching.ts';
import { draw } from './draw.ts';
import { luck } from './luck.ts';
import { narrate } from './narrate.ts';
import { cantStop } from './rules.ts';
import type { CantStop } from './types.ts';

const expert = onDemand<CantStop>(
  async (decision) => (await import('./bots/expert.ts')).loadExpert(decision.view()),
  (decision) => {
    const { banked, options } = decision.view();
    return `${banked.length} ${options.columnsToWin}`;
  },
);

export const cantStopBox: GameBox<CantStop> = {
  game: cantStop,
  bots: {
    random: randomBot(),
    easy,
    'rule-of-28': ruleOf28,
    'glenn-aloi': glennAloi,
    normal,
    expert,
  },
  coaching,
  catalogue,
  luck: () => luck,
  narrate,
  draw,
};
