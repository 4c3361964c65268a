import type { Seat } from '../../engine/game.ts';
import { goodsAt, isMarket } from './city.ts';
import { editionOf } from './edition/original.ts';
import { GOODS, lootOf } from './goods.ts';
import { fateOf } from './interrogation.ts';
import { gangstersAt, patrols } from './planning.ts';
import { playerAt } from './seats.ts';
import type { BustCause, Event, Fate, State } from './types.ts';

export const shareOf = (cash: number, looters: number): number => Math.floor(cash / looters);

/** Settles `state.location`. At a market it leaves the looters in the queue, to pick their goods. */
export function resolveLocation(state: State, events: Event[]): void {
  const gangsters = gangstersAt(state, state.location);
  const looters: Seat[] = [];
  for (const seat of gangsters) {
    const others = gangsters.filter((other) => other !== seat);
    const fate = fateAmong(state, seat, others);
    if (fate === 'loots') looters.push(seat);
    else if (fate === 'pays') bribe(state, seat, events);
    else bust(state, seat, fate, others, events);
  }
  if (looters.length > 0) plunder(state, looters, events);
}

function fateAmong(state: State, seat: Seat, others: readonly Seat[]): Fate {
  if (!patrols(state).includes(state.location)) return 'loots';
  if (others.length === 0) return 'alone';
  const theirAnswers = others.map((other) => state.answers[other - 1]!);
  return fateOf(state.answers[seat - 1]!, theirAnswers);
}

function bribe(state: State, seat: Seat, events: Event[]): void {
  const cop = state.cop!;
  const price = editionOf(state).bribe;
  playerAt(state, seat).cash -= price;
  playerAt(state, cop).cash += price;
  events.push({ type: 'bribe', seat, location: state.location, cop });
}

function bust(
  state: State,
  seat: Seat,
  cause: BustCause,
  others: readonly Seat[],
  events: Event[],
): void {
  const { location } = state;
  const cop = state.cop!;
  const loot = lootOf(playerAt(state, seat).loot);
  for (const good of GOODS) {
    playerAt(state, seat).loot[good] = 0;
    playerAt(state, cop).loot[good] += loot[good];
  }
  if (!state.arrests.includes(location)) state.arrests = [...state.arrests, location];
  const talkers = others.filter((other) => state.answers[other - 1] === 'talk');
  events.push({ type: 'bust', seat, location, cop, cause, talkers, loot });
}

function plunder(state: State, seats: readonly Seat[], events: Event[]): void {
  const { location } = state;
  const share = shareOf(state.cash[location - 1]!, seats.length);
  const good = isMarket(location) ? null : goodsAt(state.options, location)[0]!;
  for (const seat of seats) {
    state.cash[location - 1]! -= share;
    playerAt(state, seat).cash += share;
    if (good) playerAt(state, seat).loot[good]++;
  }
  if (!good) state.queue = seats;
  events.push({ type: 'looting', location, seats, share, good });
}
