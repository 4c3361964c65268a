// What a player may do on their own turn, and what each card does.
import { seatsOf, type Seat } from '../../../engine/game.ts';
import type { Question, Removal } from '../abilities/hooks.ts';
import { Owner } from '../abilities/owner.ts';
import { powerOf, powersOf, powersWith, type Power } from '../abilities/roster.ts';
import { distinct, faceOf, type Card, type Token } from '../cards.ts';
import { aim, announce, type Effect, type Effects } from '../effects.ts';
import { hopOf } from '../hop.ts';
import { moveOf } from '../moves.ts';
import { MAX_SEATS, seatsFrom } from '../seats.ts';
import type { Choice, Move, State } from '../types.ts';
import { racerAt } from './steps.ts';
import { unlessReplaced } from './triggers.ts';

function removalsIn(race: State): Removal[] {
  const removals: Removal[] = [];
  race.racers.forEach((racer, index) => {
    if (racer.double) removals.push({ target: index + 1, mode: 'double' });
    if (racer.clumsy) removals.push({ target: index + 1, mode: 'clumsy' });
  });
  return removals;
}

// Listing a hand's moves is most of the work of a turn, so each of these is made once.
const aimedPlays = new Map<Card, readonly Move[]>();

function playsOnEachSeat(card: Card): readonly Move[] {
  let plays = aimedPlays.get(card);
  if (!plays) {
    plays = seatsOf(MAX_SEATS).map((target) => moveOf('play', card, { target }));
    aimedPlays.set(card, plays);
  }
  return plays;
}

function addPlays(moves: Move[], race: State, seat: Seat, card: Card): void {
  const { kind } = faceOf(card);
  if (kind === 'everyone') {
    moves.push(moveOf('play', card));
  } else if (kind === 'purify') {
    for (const removal of removalsIn(race)) moves.push(moveOf('play', card, removal));
  } else if (kind !== 'stand-firm') {
    const plays = playsOnEachSeat(card);
    for (let target = 1; target <= race.racers.length; target++) {
      const { double, clumsy } = racerAt(race, target);
      const isBarred =
        kind === 'double' ? double : kind === 'clumsy' && (clumsy ?? target === seat);
      if (!isBarred) moves.push(plays[target - 1]!);
    }
  }
}

function effectsOfCard(race: State, seat: Seat, card: Card, { target, mode }: Choice): Effects {
  const { kind, distance } = faceOf(card);
  const play: Effect = { type: 'play', seat, card, target };
  if (kind === 'double' || kind === 'clumsy') {
    return [play, { type: 'lay', seat: target!, token: kind, cards: [card] }];
  }
  const push = (other: Seat): Effect => aim(hopOf(seat, card, other, distance));
  const effects: Effects =
    kind === 'purify'
      ? [{ type: 'lift', seat: target!, token: mode as Token, isUsedUp: false }]
      : (kind === 'everyone' ? seatsFrom(race, seat) : [target!]).map(push);
  const clear: Effect = { type: 'clear', seat, cards: [card] };
  return [play, ...effects, ...unlessReplaced(race, seat, 'played', { card }, [clear])];
}

/** What an ability offers on its owner's turn. None has more than one of these hooks. */
function offerOf(
  race: State,
  { seat, ability, hooks }: Power,
  removals?: Removal[],
): Question | false {
  const offer = hooks.action ?? hooks.insteadOfRolling;
  if (offer) return offer(new Owner(race, seat, ability));
  return hooks.asPurify?.(new Owner(race, seat, ability), removals ?? removalsIn(race)) ?? false;
}

function addUses(moves: Move[], { ability }: Power, offer: Question | false): void {
  if (offer) for (const choice of offer.choices) moves.push(moveOf('use', ability, choice));
}

/** Cards and abilities while actions are left, and always whatever may replace the roll. */
export function actionsOpenTo(race: State, seat: Seat, left: number): Move[] {
  const bans = powersWith(race, 'forbids').filter((power) => power.seat === seat);
  const moves: Move[] = [];
  for (const card of left > 0 ? distinct(racerAt(race, seat).hand) : []) {
    if (!bans.some(({ hooks }) => hooks.forbids!(card))) addPlays(moves, race, seat, card);
  }
  for (const power of powersOf(race, seat)) {
    if (left > 0 || power.hooks.insteadOfRolling) addUses(moves, power, offerOf(race, power));
  }
  return moves;
}

/** The ways to be rid of one's own Clumsy. */
export function curesOpenTo(race: State, seat: Seat): Move[] {
  const own: Removal = { target: seat, mode: 'clumsy' };
  const moves = racerAt(race, seat).hand.includes('purify') ? [moveOf('play', 'purify', own)] : [];
  for (const power of powersOf(race, seat)) {
    if (power.hooks.asPurify) addUses(moves, power, offerOf(race, power, [own]));
  }
  return moves;
}

export const replacesRoll = (race: State, seat: Seat, { verb, name }: Move): boolean =>
  verb === 'use' && powerOf(race, seat, name!).hooks.insteadOfRolling !== undefined;

export function effectsOfAction(race: State, seat: Seat, move: Move): Effects {
  const name = move.name!;
  if (move.verb === 'play') return effectsOfCard(race, seat, name, move);
  const { effectsOf } = offerOf(race, powerOf(race, seat, name)) as Question;
  const event = { type: 'ability', seat, ability: name, target: move.target } as const;
  return [announce(event), ...effectsOf(move)];
}
