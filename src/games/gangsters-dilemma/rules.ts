import { seatsOf, type Game, type Next, type Seat, type Setup } from '../../engine/game.ts';
import { locationsOf } from './city.ts';
import { deliver, deliverable, layDemand } from './deliveries.ts';
import { demandIdsOf } from './demands.ts';
import type { Edition } from './edition/types.ts';
import { lootOf } from './goods.ts';
import { answersOpenTo } from './interrogation.ts';
import { afterDeal, marketMoves } from './market.ts';
import { moveNotation, outcomeNotation } from './notation.ts';
import { LOCATION_STARTING_CASH, PLAYER_STARTING_CASH } from './numbers.ts';
import { plansFor } from './planning.ts';
import { asked, carryOn, isDemandDue, winnerOf } from './round.ts';
import { playerAt } from './seats.ts';
import type { Event, GangstersDilemma, Move, Options, Outcome, State } from './types.ts';
import { openView, sample, seen, viewOf } from './view.ts';

const PASS: Move = { type: 'pass' };

function setup({ players, options, ...given }: Setup<Options>): State {
  const edition = given.edition as Edition | undefined;
  const seats = seatsOf(players);
  return {
    options,
    round: 0,
    phase: 'setup',
    cop: null,
    closed: [],
    cash: locationsOf(options).map(() => LOCATION_STARTING_CASH),
    demands: [],
    gap: 0,
    deck: demandIdsOf({ edition }),
    players: seats.map(() => ({ cash: PLAYER_STARTING_CASH, score: 0, loot: lootOf({ gin: 1 }) })),
    pastAnswers: seats.map(() => ({ talk: 0, silent: 0, bribe: 0 })),
    pastRounds: [],
    location: 0,
    queue: [],
    arrests: [],
    ...(edition && { edition }),
    plans: seats.map(() => null),
    answers: seats.map(() => null),
  };
}

function next(state: State): Next<Outcome> {
  if (state.phase === 'over') return { type: 'over', winners: [winnerOf(state)].filter(Boolean) };
  if (state.cop === null) {
    const bag = seatsOf(state.players.length).map((seat): Outcome => ({ type: 'cop', seat }));
    return { type: 'chance', bag };
  }
  if (isDemandDue(state)) {
    return { type: 'chance', bag: state.deck.map((demand) => ({ type: 'demand', demand })) };
  }
  return { type: 'decide', seats: asked(state) };
}

function legal(state: State, seat: Seat): Move[] {
  if (!asked(state).includes(seat)) return [];
  switch (state.phase) {
    case 'plan':
      return plansFor(state, seat);
    case 'interrogation':
      return answersOpenTo(state, seat).map((answer) => ({ type: 'answer', answer }));
    case 'loot':
      return marketMoves(state, seat, 'loot');
    case 'trade':
      return [...marketMoves(state, seat, 'buy'), ...marketMoves(state, seat, 'sell'), PASS];
    default:
      return [
        ...deliverable(state, seat).map((demand): Move => ({ type: 'deliver', demand })),
        PASS,
      ];
  }
}

function act(state: State, seat: Seat, move: Move, events: Event[]): void {
  switch (move.type) {
    case 'visit':
    case 'patrol':
      state.plans[seat - 1] = move.plan;
      events.push({ type: 'plan', seat, plan: move.plan });
      break;
    case 'answer':
      state.answers[seat - 1] = move.answer;
      events.push({ type: 'answer', seat, answer: move.answer });
      break;
    case 'deliver':
      deliver(state, seat, move.demand, events);
      break;
    case 'pass':
      if (state.phase === 'deliver') events.push({ type: 'withhold', seat });
      break;
    default: {
      const { type: action, good } = move;
      state.players[seat - 1] = afterDeal(state, playerAt(state, seat), action, good);
      events.push({ type: 'market', seat, location: state.location, action, good });
    }
  }
  if (state.phase === 'trade' || state.phase === 'deliver') state.queue = state.queue.slice(1);
  carryOn(state, events);
}

function resolve(state: State, outcome: Outcome, events: Event[]): void {
  if (outcome.type === 'cop') {
    state.cop = outcome.seat;
    events.push(outcome);
  } else {
    layDemand(state, outcome.demand, events);
  }
  carryOn(state, events);
}

function countAs(event: Event): string | undefined {
  switch (event.type) {
    case 'answer':
      return event.answer;
    case 'market':
      return event.action === 'loot' ? undefined : event.action;
    case 'deliver':
      return event.demand;
    case 'interrogation':
    case 'bust':
    case 'draw':
      return event.type;
    default:
      return undefined;
  }
}

export const gangstersDilemma: Game<GangstersDilemma> = {
  id: 'gangsters-dilemma',
  rules: 1,
  options: { compact: [false, true] },
  moves: moveNotation,
  outcomes: outcomeNotation,
  playerCounts: ({ compact }) => (compact ? [3, 4, 5] : [3, 4, 5, 6, 7]),
  setup,
  clone: openView,
  next,
  legal,
  act,
  resolve,
  view: viewOf,
  openView,
  seen,
  sample,
  turns: (state) => state.round,
  countAs,
};
