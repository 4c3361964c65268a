import type { Game } from '../engine/game.ts';
import { Match, parseEntry } from '../engine/match.ts';
import type { Company, Moved, Step } from './messages.ts';

/** Works out the whole step from the view before it. With nothing hidden, that view is the state. */
export function stepAfter(game: Game, view: unknown, seats: Company['seats'], moved: Moved): Step {
  const { moves, prompt, ...rest } = moved;
  const match = new Match(game, game.clone(game.sample(view, () => 0)));
  const events = moves.flatMap((move) => match.play(move));
  const waitingFor = match.asked();
  const own = waitingFor.filter((seat) => seats[seat - 1]!.you && !seats[seat - 1]!.absence);
  return {
    ...rest,
    over: false,
    winners: [],
    waitingFor,
    view: match.view(null),
    prompts: own.map((seat) => ({ seat, id: prompt, legal: match.legal(seat) })),
    seat: parseEntry(moves[0]!).seat,
    events,
  };
}
