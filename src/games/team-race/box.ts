import { onDemand } from '../../bots/on-demand.ts';
import { randomBot } from '../../bots/random.ts';
import type { GameBox } from '../../engine/game-box.ts';
import { easy } from './bots/easy.ts';
import { normal } from './bots/normal.ts';
import { withPokerFace } from './bots/poker-face.ts';
import { catalogue } from './catalogue.ts';
import { catalogue as coachCatalogue } from './coach/catalogue.ts';
import { draw } from './draw.ts';
import { luck } from './luck.ts';
import { narrate } from './narrate.ts';
import { teamRace } from './rules.ts';
import { standing } from './standing.ts';
import type { TeamRace } from './types.ts';

export const teamRaceBox: GameBox<TeamRace> = {
  game: teamRace,
  bots: {
    random: randomBot(),
    easy,
    normal,
    expert: withPokerFace(onDemand(async () => (await import('./bots/expert.ts')).expert)),
  },
  coaching: {
    load: async (setup) => (await import('./coach/coach.ts')).coachFor(setup),
    catalogue: coachCatalogue,
  },
  standing,
  catalogue,
  luck: () => luck,
  narrate,
  draw,
};
