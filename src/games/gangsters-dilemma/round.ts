// The order of a round. Each step runs until someone must decide, and then waits to be carried on.
import type { Seat } from '../../engine/game.ts';
import { isMarket } from './city.ts';
import { deliverable } from './deliveries.ts';
import { editionOf } from './edition/original.ts';
import { hearStatements, openRooms, yetToAnswer } from './interrogation.ts';
import { FACE_UP_DEMANDS, MAX_ROUNDS, TAKINGS } from './numbers.ts';
import { closing, rememberRound, reveal, stillPlanning } from './planning.ts';
import { resolveLocation } from './resolution.ts';
import { fromCopsLeft, leftOf, playerAt } from './seats.ts';
import type { Event, State, View } from './types.ts';

export const isDemandDue = ({ demands }: View): boolean => demands.length < FACE_UP_DEMANDS;

export const isSecretStep = ({ phase }: View): boolean =>
  phase === 'plan' || phase === 'interrogation';

/** The winner's seat, or 0. */
export function winnerOf(view: View): number {
  const { winningScore } = editionOf(view);
  return view.players.findIndex(({ score }) => score >= winningScore) + 1;
}

/** The seats that must decide. It needs only a view, so being asked gives nothing away. */
export function asked(view: View): readonly Seat[] {
  if (view.phase === 'plan') return stillPlanning(view);
  if (view.phase === 'interrogation') return yetToAnswer(view);
  return isDemandDue(view) ? [] : view.queue.slice(0, 1);
}

/** Plays on from a move or a draw, up to the next one. */
export function carryOn(state: State, events: Event[]): void {
  switch (state.phase) {
    case 'setup':
      if (!isDemandDue(state)) startRound(state, events);
      return;
    case 'plan':
      if (state.plans.includes(null)) return;
      reveal(state, events);
      rememberRound(state);
      openRooms(state, events);
      state.phase = 'interrogation';
      return interrogate(state, events);
    case 'interrogation':
      return interrogate(state, events);
    case 'loot':
      state.phase = 'trade';
      return;
    case 'trade':
      return resolveCity(state, events);
    case 'deliver':
      return takeDeliveries(state, events);
    case 'over':
  }
}

function startRound(state: State, events: Event[]): void {
  state.round++;
  state.phase = 'plan';
  events.push({ type: 'round', round: state.round, cop: state.cop! });
}

function interrogate(state: State, events: Event[]): void {
  if (yetToAnswer(state).length > 0) return;
  hearStatements(state, events);
  resolveCity(state, events);
}

function resolveCity(state: State, events: Event[]): void {
  state.phase = 'loot';
  while (state.queue.length === 0 && state.location < state.cash.length) {
    state.location++;
    resolveLocation(state, events);
  }
  if (state.queue.length > 0) return;
  state.phase = 'deliver';
  state.queue = fromCopsLeft(state);
  takeDeliveries(state, events);
}

function takeDeliveries(state: State, events: Event[]): void {
  const winner = winnerOf(state);
  if (winner) {
    return end(state, { type: 'win', seat: winner, score: playerAt(state, winner).score }, events);
  }
  if (isDemandDue(state)) return;
  const next = state.queue.findIndex((seat) => deliverable(state, seat).length > 0);
  state.queue = next < 0 ? [] : state.queue.slice(next);
  if (next < 0) cleanUp(state, events);
}

function cleanUp(state: State, events: Event[]): void {
  state.closed = closing(state);
  for (let location = 1; !isMarket(location); location++) state.cash[location - 1]! += TAKINGS;
  state.cop = leftOf(state, state.cop!);
  state.plans.fill(null);
  state.answers.fill(null);
  state.location = 0;
  state.arrests = [];
  events.push({ type: 'cleanUp', closed: state.closed });

  if (state.round < MAX_ROUNDS) startRound(state, events);
  else end(state, { type: 'draw', rounds: MAX_ROUNDS }, events);
}

function end(state: State, event: Event, events: Event[]): void {
  state.phase = 'over';
  state.queue = [];
  events.push(event);
}
