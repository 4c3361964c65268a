import { seatsOf } from '../../../engine/game.ts';
import type { Random } from '../../../engine/random.ts';
import { chanceFor, follow, isAtRest } from '../bots/search/chain.ts';
import { finishDraft } from '../bots/search/draft.ts';
import { mean } from '../bots/search/weigh.ts';
import { sampleWorld } from '../bots/search/worlds.ts';
import type { Judge } from '../bots/search/ration.ts';
import type { View } from '../types.ts';

/** How many worlds are averaged. At rest one will do, since the valuer looks into no hand. */
function worldsFor(view: View): number {
  if (view.options.characters === 'random' && view.cast.length < view.racers.length) return 300;
  if (view.turn === 0 || isAtRest(view)) return 1;
  // Which card is drawn seldom matters to a spectator, but whether a blow is stopped does.
  return view.stack.at(-1)!.type === 'pull' ? 2 : 24;
}

/** By seat. */
export function chancesIn(spectator: Judge, view: View, random: Random): number[] {
  const endings = Array.from({ length: worldsFor(view) }, () => {
    const world = sampleWorld(view, random);
    finishDraft(spectator, world.race);
    return follow(spectator, world);
  });
  return seatsOf(view.racers.length).map((seat) =>
    mean(endings.map(({ chances }) => chanceFor(seat, chances))),
  );
}
