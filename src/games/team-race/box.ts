import { randomBot } from '../../bots/random.ts';
import type { GameBox } from '../../engine/game-box.ts';
import { normal } from './bots/normal.ts';
import { catalogue } from './catalogue.ts';
import { draw } from './draw.ts';
import { luck } from './luck.ts';
import { narrate } from './narrate.ts';
import { teamRace } from './rules.ts';
import { standing } from './standing.ts';
import type { TeamRace } from './types.ts';

export const teamRaceBox: GameBox<TeamRace> = {
  game: teamRace,
  bots: { random: randomBot(), normal },
  standing,
  catalogue,
  luck,
  narrate,
  draw,
};
