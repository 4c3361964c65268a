import type { BoardModule } from '../../../ui/board.ts';
import { narrate } from '../narrate.ts';
import { characterName } from '../phrases.ts';
import { teamRace } from '../rules.ts';
import type { TeamRace } from '../types.ts';
import { Board } from './Board.tsx';
import { describe } from './describe.ts';
import { Rules } from './Rules.tsx';
import { sayings } from './sayings.ts';
import { stage } from './staging.ts';
import { cue, thinkingMs } from './timing.ts';

export const teamRaceBoard: BoardModule<TeamRace> = {
  game: teamRace,
  narrate,
  describe,
  stage,
  cue,
  thinkingMs,
  botName: ({ edition, cast }, seat) =>
    seat <= cast.length ? characterName(edition, cast[seat - 1]!) : undefined,
  sayings,
  Board,
  Rules,
};
