// A game needs only rules, bots, words and a board. Whatever needs more asks for it here.
import type { Coaching } from './coach.ts';
import type { Editions } from './editions/editions.ts';
import type { GameBox } from './game-box.ts';
import { InputError } from './input-error.ts';

/** Gives the part, or refuses in the name of the game that lacks it. */
export function partOf<Part>(game: string, name: string, part: Part | undefined): Part {
  if (part !== undefined) return part;
  throw new InputError('not-in-this-game', `The game ${game} has no ${name}.`);
}

export const coachingOf = ({ game, coaching }: GameBox): Coaching =>
  partOf(game.id, 'coach', coaching);

export const editionsOf = ({ game, editions }: GameBox): Editions =>
  partOf(game.id, 'editions', editions);
