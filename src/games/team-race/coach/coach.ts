import type { Coach } from '../../../engine/coach.ts';
import { playsTheSame } from '../../../engine/editions/same.ts';
import type { Setup } from '../../../engine/game.ts';
import type { Phrase } from '../../../engine/language.ts';
import { net } from '../bots/expert.ts';
import { valuerFor } from '../bots/value/valuer.ts';
import { ORIGINAL } from '../edition/original.ts';
import type { Edition } from '../edition/types.ts';
import type { TeamRace, TeamRaceOptions } from '../types.ts';
import { appraise } from './appraise.ts';
import { chancesIn } from './chances.ts';
import { humble } from './humble.ts';
import { nameOf } from './name.ts';
import { reasonFor } from './reason.ts';

/** The net has seen this table far more often than any other. */
const isUsual = ({ players, options }: Setup<TeamRaceOptions>): boolean =>
  players === 6 && options.teams === 2 && !options.fun;

function caveatFor(setup: Setup<TeamRaceOptions>, edition: Edition): Phrase {
  if (!playsTheSame(edition, ORIGINAL)) return { key: 'coach.caveat.edition' };
  return { key: isUsual(setup) ? 'coach.caveat.usual' : 'coach.caveat.table' };
}

export function coachFor(setup: Setup<TeamRaceOptions>): Coach<TeamRace> {
  const edition = (setup.edition ?? ORIGINAL) as Edition;
  const player = humble(valuerFor(net, edition, { hands: true }));
  const spectator = humble(valuerFor(net, edition, { hands: false }));
  return {
    caveat: caveatFor(setup, edition),
    chances: (view, random) => chancesIn(spectator, view, random),
    appraise: (decision) => appraise(player, decision),
    name: nameOf,
    reason: reasonFor,
  };
}
