// What a move's chain does, as far as its seat can tell.
import type { Decision } from '../../../engine/bot.ts';
import type { Seat } from '../../../engine/game.ts';
import { expert } from '../bots/expert.ts';
import type { Event } from '../events.ts';
import { forecast, imagine, settle, type Forecast } from '../forecast.ts';
import { teamRace } from '../rules.ts';
import type { Move, State, TeamRace } from '../types.ts';
import { viewOf } from '../view.ts';

/** A forecast knows how many cards are drawn. Which they are is a guess, and must not be told. */
export const cardsDrawn = (events: readonly Event[], counts: (seat: Seat) => boolean): number =>
  events.reduce(
    (cards, event) => cards + (event.type === 'draw' && counts(event.seat) ? event.count : 0),
    0,
  );

/** Whether the seat is asked how to go on with what it began, such as whom to move or how far. */
function isToGoOn({ race, events }: Forecast, seat: Seat): boolean {
  const effect = race.stack.at(-1);
  if (effect?.type !== 'trigger' || effect.seat !== seat) return false;
  if (effect.moment === 'boost') return true;
  const restsOnGuess =
    cardsDrawn(events, (drawer) => drawer === seat) > 0 &&
    teamRace.legal(race, seat).some(({ cards }) => cards);
  return effect.moment === 'followUp' && !restsOnGuess;
}

/** The seat goes on as `expert` would, and all else is declined. */
export function aftermathOf(decision: Decision<TeamRace>, move: Move): Forecast {
  const { seat, random } = decision;
  const world = imagine(decision.view());
  const chain = forecast(world, seat, move, seat);
  while (isToGoOn(chain, seat)) {
    // A forecast leaves out the rest of the turn, which a search needs.
    const stack = [...world.stack.slice(0, -1), ...chain.race.stack];
    const whole: State = { ...chain.race, stack };
    const legal = teamRace.legal(whole, seat);
    const answer = expert.choose({ seat, legal, view: () => viewOf(whole, seat), random });
    teamRace.act(chain.race, seat, answer, chain.events);
    settle(chain, seat);
  }
  return settle(chain);
}
