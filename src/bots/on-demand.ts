import type { Bot, Decision } from '../engine/bot.ts';
import type { GameTypes } from '../engine/game.ts';
import type { Player } from '../engine/play-out.ts';

/**
 * A bot whose code and weights load at its first decision; later ones are answered at once.
 * `kindOf` tells apart the tables that need different weights.
 */
export function onDemand<T extends GameTypes>(
  load: (decision: Decision<T>) => Promise<Bot<T>>,
  kindOf: (decision: Decision<T>) => string = () => '',
): Player<T> {
  const loaded = new Map<string, Bot<T>>();
  return {
    choose(decision) {
      if (decision.legal.length === 1) return decision.legal[0]!;
      const kind = kindOf(decision);
      const ready = loaded.get(kind);
      if (ready) return ready.choose(decision);
      return load(decision).then((bot) => {
        loaded.set(kind, bot);
        return bot.choose(decision);
      });
    },
  };
}
