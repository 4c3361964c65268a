import type { Seat } from '../../engine/game.ts';
import { afterDelivery, canPay, demandIdsOf, demandOf } from './demands.ts';
import { playerAt } from './seats.ts';
import type { DemandId, Event, State, View } from './types.ts';

export const deliverable = (view: View, seat: Seat): DemandId[] =>
  view.demands.filter((demand) => canPay(playerAt(view, seat), demandOf(view, demand)));

export function deliver(state: State, seat: Seat, demand: DemandId, events: Event[]): void {
  state.players[seat - 1] = afterDelivery(playerAt(state, seat), demandOf(state, demand));
  state.gap = state.demands.indexOf(demand);
  state.demands = state.demands.toSpliced(state.gap, 1);
  // With the deck empty, every card that is not face up has been delivered.
  if (state.deck.length === 0) {
    state.deck = demandIdsOf(state).filter((id) => !state.demands.includes(id));
  }
  events.push({ type: 'deliver', seat, demand, slot: state.gap });
}

export function layDemand(state: State, demand: DemandId, events: Event[]): void {
  events.push({ type: 'demand', demand, slot: state.gap });
  state.deck = state.deck.filter((id) => id !== demand);
  state.demands = state.demands.toSpliced(state.gap, 0, demand);
  state.gap = state.demands.length;
}
