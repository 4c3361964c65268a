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

/** What keeping a card is worth. A Stand Firm waits for a blow that costs more than this. */
export function cardWorth(card: Card): number {
  const { kind, distance } = faceOf(card);
  if (kind === 'advance' || kind === 'setback') return 0.6 * Math.abs(distance);
  return { everyone: 0.6, double: 0.6, clumsy: 2, purify: 1.2, 'stand-firm': 2.6 }[kind];
}

/** The dice that a seat is sure to roll before the turn is over. */
function rollsDue(race: State, seat: Seat): number {
  const isToRoll = race.stack.some((effect) => effect.type === 'actions' && effect.seat === seat);
  const dice = race.stack.filter((effect) => effect.type === 'die' && effect.seat === seat).length;
  return race.handedTo === null ? dice + Number(isToRoll) : Number(race.handedTo === seat);
}

/** `known` is the seat's hand before the forecast. Cards drawn since are guesses, so average. */
export function worthTo(seat: Seat, race: State, known: readonly Card[]): number {
  if (race.winner !== null) return areTeammates(race, seat, race.winner) ? WIN : -WIN;
  const pace = { ours: 0, theirs: 0 };
  let cardLead = 0;
  let leastToGo = Infinity;

  race.racers.forEach((racer, index) => {
    const other = index + 1;
    const isOurs = areTeammates(race, seat, other);
    const dice = rollsDue(race, other);
    const squares = dice > 0 ? MEAN_ROLL : 0;
    const toGo = squaresToGo(race, other);
    const { role } = race.edition.characters[race.cast[index]!]!;
    const expected = toGo * (1 - HEAD_START[role]) - squares + (racer.clumsy ? MEAN_ROLL : 0);
    pace[isOurs ? 'ours' : 'theirs'] += Math.exp(-expected / FOCUS);
    leastToGo = Math.min(leastToGo, toGo);

    const draws = dice + (racer.double ? 2 : 0) - (racer.clumsy ? 1 : 0);
    const room = race.edition.handLimit - racer.hand.length;
    const toCome = MEAN_CARD * Math.min(CARDS_A_ROLL * draws, room);
    const cards = handWorth(racer.hand, other === seat ? known : []) + toCome;
    cardLead += isOurs ? cards : -cards / (race.options.teams - 1);
  });
  const timeLeft = Math.min(1, leastToGo / LAST_STRETCH);
  return FOCUS * Math.log(pace.ours / pace.theirs) + cardLead * timeLeft;
}

function handWorth(hand: readonly Card[], known: readonly Card[]): number {
  const unmatched = [...known];
  let worth = 0;
  for (const card of hand) {
    const index = unmatched.indexOf(card);
    worth += index < 0 ? MEAN_CARD : cardWorth(unmatched.splice(index, 1)[0]!);
  }
  return worth;
}
