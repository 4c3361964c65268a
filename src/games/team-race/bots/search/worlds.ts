// Guesses at what a view hides, and at what chance will bring.
import { fraction } from '../../../../bots/mixing.ts';
import type { Random } from '../../../../engine/random.ts';
import { sorted } from '../../cards.ts';
import type { Outcome, State, View } from '../../types.ts';
import { sample } from '../../view.ts';
import { lingering } from '../lingering.ts';

export interface World {
  readonly race: State;
  /** Fractions that settle every draw, so that all moves are tried with the same luck. */
  readonly luck: readonly number[];
}

const DRAWS = 12;

export function sampleWorld(view: View, random: Random): World {
  const race = sample(view, random);
  // Nobody has had the time to keep a card before the first turn.
  if (view.turn > 0) favourKeptCards(race, view, random);
  return { race, luck: sampleLuck(random) };
}

export function sampleLuck(random: Random): number[] {
  const luck: number[] = [];
  while (luck.length < DRAWS) luck.push(fraction(random));
  return luck;
}

/** Offers each hidden card a swap with one from the deck, by Metropolis's rule. */
function favourKeptCards(race: State, view: View, random: Random): void {
  const { deck } = race;
  if (deck.length === 0) return;
  race.racers.forEach(({ hand }, index) => {
    if (view.racers[index]!.hand) return;
    hand.forEach((card, at) => {
      const other = random(deck.length);
      if (fraction(random) * lingering(card) >= lingering(deck[other]!)) return;
      [hand[at], deck[other]] = [deck[other]!, card];
    });
  });
  race.deck = sorted(deck);
}

/** The next card or character gets the next fraction, whichever way the race came to it. */
export function drawIn({ race, luck }: World, bag: readonly Outcome[]): Outcome {
  return bag[Math.floor(luck[(race.deck.length + race.cast.length) % DRAWS]! * bag.length)]!;
}
