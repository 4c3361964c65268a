import { seatsOf, type Game } from '../../engine/game.ts';
import type { Brim, Move, State } from './types.ts';

export const BRIM = 10;
export const FACES = [1, 2, 3, 4, 5, 6];
const POURS: readonly Move[] = [{ jar: 1 }, { jar: 2 }, { jar: 3 }];

const clone = (state: State): State => ({
  ...state,
  jars: [...state.jars],
  scores: [...state.scores],
});

const formatMove = ({ jar }: Move): string => `pour ${jar}`;
const formatDie = (face: number): string => `die ${face}`;

export const brim: Game<Brim> = {
  id: 'brim',
  rules: 1,
  options: { goal: [3, 5] },
  hidesNothing: true,
  moves: { format: formatMove, parse: (text) => POURS.find((move) => formatMove(move) === text) },
  outcomes: { format: formatDie, parse: (text) => FACES.find((face) => formatDie(face) === text) },

  playerCounts: () => [2, 3, 4],

  setup: ({ players, options }) => ({
    goal: options.goal,
    jars: POURS.map(() => 0),
    scores: seatsOf(players).map(() => 0),
    seat: 1,
    die: null,
    turn: 0,
  }),

  next({ goal, scores, seat, die }) {
    if (scores.includes(goal)) return { type: 'over', winners: [scores.indexOf(goal) + 1] };
    return die === null ? { type: 'chance', bag: FACES } : { type: 'decide', seats: [seat] };
  },

  legal: (state, seat) => (seat === state.seat && state.die !== null ? POURS : []),

  resolve(state, die, events) {
    state.die = die;
    state.turn++;
    events.push({ type: 'roll', seat: state.seat, die });
  },

  act(state, seat, { jar }, events) {
    const level = state.jars[jar - 1]! + state.die!;
    state.jars[jar - 1] = level < BRIM ? level : 0;
    if (level === BRIM) state.scores[seat - 1]!++;
    state.die = null;
    state.seat = (seat % state.scores.length) + 1;
    events.push({ type: level < BRIM ? 'pour' : level === BRIM ? 'fill' : 'spill', seat, jar });
  },

  clone,
  view: clone,
  sample: clone,
  seen: (event) => event,
  turns: (state) => state.turn,
  countAs: ({ type }) => (type === 'fill' || type === 'spill' ? type : undefined),
};
