import { seatsOf, type Game, type Next } from '../../engine/game.ts';
import { blockedColumns, takesFor } from './climbing.ts';
import { emptyColumns, RUNNERS } from './columns.ts';
import { ROLLS } from './dice.ts';
import type { Edition } from './edition/types.ts';
import { ROLL, STOP } from './moves.ts';
import { diceNotation, moveNotation } from './notation.ts';
import { climb, land, stop } from './turn.ts';
import type { CantStop, Dice, Move } from './types.ts';
import { stateOf, viewOf } from './view.ts';

// With more players than this, all eleven columns could be claimed and nobody have won.
const MAX_PLAYERS = { 3: 4, 4: 3, 5: 2 };

const CHANCE: Next<Dice> = { type: 'chance', bag: ROLLS };
const DECIDE = seatsOf(4).map((seat): Next<Dice> => ({ type: 'decide', seats: [seat] }));
const ONLY_ROLL: readonly Move[] = [ROLL];
const ROLL_OR_STOP: readonly Move[] = [ROLL, STOP];

export const cantStop: Game<CantStop> = {
  id: 'cant-stop',
  rules: 1,
  options: { columnsToWin: [3, 4, 5], variant: ['standard', 'jump', 'forced'] },
  hidesNothing: true,
  moves: moveNotation,
  outcomes: diceNotation,

  playerCounts: ({ columnsToWin }) => seatsOf(MAX_PLAYERS[columnsToWin]),

  setup: ({ players, options, edition }) => ({
    options,
    banked: seatsOf(players).map(emptyColumns),
    runners: emptyColumns(),
    owners: emptyColumns(),
    freeRunners: RUNNERS,
    seat: 1,
    phase: 'start',
    dice: null,
    turn: 1,
    ...(edition && { edition: edition as Edition }),
  }),

  clone: (state) => ({
    options: state.options,
    banked: state.banked.map((cones) => [...cones]),
    runners: [...state.runners],
    owners: [...state.owners],
    freeRunners: state.freeRunners,
    seat: state.seat,
    phase: state.phase,
    dice: state.dice,
    turn: state.turn,
    ...(state.edition && { edition: state.edition }),
  }),

  next({ phase, seat }) {
    if (phase === 'rolling') return CHANCE;
    return phase === 'over' ? { type: 'over', winners: [seat] } : DECIDE[seat - 1]!;
  },

  legal(state, seat) {
    if (seat !== state.seat) return [];
    switch (state.phase) {
      case 'start':
        return ONLY_ROLL;
      case 'take':
        return takesFor(state, state.dice!);
      case 'press':
        return blockedColumns(state).length > 0 ? ONLY_ROLL : ROLL_OR_STOP;
      default:
        return [];
    }
  },

  act(state, _seat, move, events) {
    if (move.type === 'roll') state.phase = 'rolling';
    else if (move.type === 'take') climb(state, move, events);
    else stop(state, events);
  },

  resolve: land,
  view: viewOf,
  seen: (event) => event,
  sample: stateOf,
  turns: (state) => state.turn,
  countAs: ({ type }) => (type === 'climb' || type === 'win' ? undefined : type),
};
