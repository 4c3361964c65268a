// A position's worth to a team, in squares of lead.
import type { Seat } from '../../../engine/game.ts';
import { faceOf, type Card } from '../cards.ts';
import type { Role } from '../edition/types.ts';
import { squaresToGo } from '../forecast.ts';
import { areTeammates } from '../seats.ts';
import type { State } from '../types.ts';

const WIN = 1000;
const MEAN_ROLL = 3.5;
const MEAN_CARD = 1.6;
const CARDS_A_ROLL = 0.55;

/** A piece this many squares behind its team's leader counts e times less. */
const FOCUS = 7;

/** The share of its remaining way that a role tends to gain on the others. */
const HEAD_START: Record<Role, number> = { core: 0.15, support: 0, control: 0, fun: 0 };

/** With fewer squares than this left of the race, there is less and less time to use a card. */
const LAST_STRETCH = 12;

const KEEPING = { everyone: 0.6, double: 0.6, clumsy: 2, purify: 1.2, 'stand-firm': 2.6 };

/** What keeping a card is worth. A Stand Firm waits for a blow that costs more than this. */
export function cardWorth(card: Card): number {
  const { kind, distance } = faceOf(card);
  return kind === 'advance' || kind === 'setback' ? 0.6 * Math.abs(distance) : KEEPING[kind];
}

/** The dice that a seat is sure to roll before the turn is over. */
function rollsDue({ stack, handedTo }: State, seat: Seat): number {
  if (handedTo !== null) return Number(handedTo === seat);
  let dice = 0;
  let isToRoll = false;
  for (const effect of stack) {
    if (effect.type === 'die' && effect.seat === seat) dice++;
    else if (effect.type === 'actions' && effect.seat === seat) isToRoll = true;
  }
  return dice + Number(isToRoll);
}

/** Rates the forecasts of one decision. What they all share is worked out once. */
export function raterFor(seat: Seat, world: State): (race: State) => number {
  const { edition, options } = world;
  const ownHandWorth = handRater(world.racers[seat - 1]!.hand);
  const runners = world.cast.map((character, index) => ({
    isOurs: areTeammates(world, seat, index + 1),
    wayLeft: 1 - HEAD_START[edition.characters[character]!.role],
    // Most forecasts leave most pieces where they were.
    expected: NaN,
    pace: NaN,
  }));

  return (race) => {
    if (race.winner !== null) return runners[race.winner - 1]!.isOurs ? WIN : -WIN;
    let ourPace = 0;
    let theirPace = 0;
    let cardLead = 0;
    let leastToGo = Infinity;

    for (let other = 1; other <= runners.length; other++) {
      const runner = runners[other - 1]!;
      const { hand, double, clumsy } = race.racers[other - 1]!;
      const dice = rollsDue(race, other);
      const toGo = squaresToGo(race, other);
      const expected =
        toGo * runner.wayLeft - (dice > 0 ? MEAN_ROLL : 0) + (clumsy ? MEAN_ROLL : 0);
      if (expected !== runner.expected) {
        runner.expected = expected;
        runner.pace = Math.exp(-expected / FOCUS);
      }
      if (runner.isOurs) ourPace += runner.pace;
      else theirPace += runner.pace;
      leastToGo = Math.min(leastToGo, toGo);

      const draws = dice + (double ? 2 : 0) - (clumsy ? 1 : 0);
      const toCome = MEAN_CARD * Math.min(CARDS_A_ROLL * draws, edition.handLimit - hand.length);
      const cards = (other === seat ? ownHandWorth(hand) : unseenWorth(hand.length)) + toCome;
      cardLead += runner.isOurs ? cards : -cards / (options.teams - 1);
    }
    const timeLeft = Math.min(1, leastToGo / LAST_STRETCH);
    return FOCUS * Math.log(ourPace / theirPace) + cardLead * timeLeft;
  };
}

/** Added card by card, since a product rounds otherwise and would break ties another way. */
function unseenWorth(cards: number): number {
  let worth = 0;
  for (let card = 0; card < cards; card++) worth += MEAN_CARD;
  return worth;
}

/** `known` is the hand before the forecast. Cards drawn since are guesses, so average. */
function handRater(known: readonly Card[]): (hand: readonly Card[]) => number {
  const worths = known.map(cardWorth);
  return (hand) => {
    let matchedBits = 0;
    let worth = 0;
    for (const card of hand) {
      let at = 0;
      while (at < known.length && (known[at] !== card || matchedBits & (1 << at))) at++;
      matchedBits |= 1 << at;
      worth += at < known.length ? worths[at]! : MEAN_CARD;
    }
    return worth;
  };
}
