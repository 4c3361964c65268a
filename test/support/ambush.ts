// A toy game with what Can't Stop lacks: a secret draw, simultaneous secret choices, and a response
// in the middle of a chain of effects. It shows that the contract and the table carry them.
//
// Each round every seat draws a shield or a blank, and picks a target. Then the attacks land one by
// one. Each target may block with a shield, and is asked whether or not it holds one.
import { randomBot } from '../../src/bots/random.ts';
import type { GameBox } from '../../src/engine/game-box.ts';
import { seatsOf, teamOf, type Game } from '../../src/engine/game.ts';
import { pick } from '../../src/engine/random.ts';

const CARDS = ['shield', 'blank', 'blank'];
const ROUNDS = 3;

const words = { parse: (text) => text, format: (text) => text };
const undecided = (state) => seatsOf(state.hits.length).filter((seat) => !state.aims[seat - 1]);

function newRound(state) {
  state.round++;
  state.cards = [];
  state.aims = state.hits.map(() => 0);
  return state;
}

export const ambush: Game = {
  id: 'ambush',
  rules: 1,
  options: {},
  moves: words,
  outcomes: words,
  playerCounts: () => [3, 4, 7],
  setup: ({ players }) => newRound({ round: 0, hits: Array(players).fill(0), chain: [] }),
  clone: (state) => structuredClone(state),

  next(state) {
    const { round, cards, hits, chain } = state;
    if (round > ROUNDS) {
      const winners = seatsOf(hits.length).filter((seat) => hits[seat - 1] === Math.min(...hits));
      return { type: 'over', winners };
    }
    if (cards.length < hits.length) return { type: 'chance', bag: CARDS };
    return { type: 'decide', seats: chain.length > 0 ? [chain[0]] : undecided(state) };
  },

  legal(state, seat) {
    if (!this.next(state).seats?.includes(seat)) return [];
    if (state.chain.length > 0)
      return state.cards[seat - 1] === 'shield' ? ['block', 'suffer'] : ['suffer'];
    return seatsOf(state.hits.length).flatMap((other) => (other === seat ? [] : `aim ${other}`));
  },

  act(state, seat, move, events) {
    if (move.startsWith('aim')) {
      state.aims[seat - 1] = Number(move.slice(4));
      events.push({ type: 'aim', seat, secret: move });
      if (undecided(state).length > 0) return;
      state.chain = [...state.aims];
      events.push({ type: 'reveal', aims: [...state.aims] });
      return;
    }
    if (move === 'block') state.cards[seat - 1] = 'blank';
    else state.hits[seat - 1]++;
    events.push({ type: move, seat });
    state.chain.shift();
    if (state.chain.length === 0) newRound(state);
  },

  resolve(state, card, events) {
    events.push({ type: 'draw', seat: state.cards.push(card), secret: card });
  },

  view: ({ round, hits, chain, cards, aims }, viewer) => ({
    viewer,
    round,
    hits: [...hits],
    chain: [...chain],
    cards: cards.map((card, index) => (index + 1 === viewer ? card : 'hidden')),
    aims: aims.map((aim, index) => (index + 1 === viewer || !aim ? aim : 'hidden')),
  }),

  seen: (event, viewer) =>
    event.secret && event.seat !== viewer ? { type: event.type, seat: event.seat } : event,

  sample: ({ round, hits, chain, cards, aims }, random) => ({
    round,
    hits,
    chain,
    cards: cards.map((card) => (card === 'hidden' ? pick(CARDS, random) : card)),
    aims: aims.map((aim) => (aim === 'hidden' ? 1 + random(hits.length) : aim)),
  }),

  turns: (state) => state.round,
  countAs: (event) => event.type,
};

export const ambushBox = { game: ambush, bots: { random: randomBot() } } as GameBox;

/** The same in teams. The team of the first seat with the fewest hits wins. */
const teamAmbush: Game = {
  ...ambush,
  id: 'team-ambush',
  options: { teams: [2, 3, 4] },
  teams: ({ teams }) => teams,
  playerCounts: ({ teams }) => [1, 2, 3, 4].map((size) => size * teams).filter((n) => n <= 12),
  setup: (setup) => ({ ...ambush.setup(setup), teams: setup.options.teams }),

  next(state) {
    const next = ambush.next(state);
    if (next.type !== 'over') return next;
    const isWinner = (seat) => teamOf(seat, state.teams) === teamOf(next.winners[0], state.teams);
    return { type: 'over', winners: seatsOf(state.hits.length).filter(isWinner) };
  },
};

const standing = {
  settings: { defence: ['pause', 'ask', 'block', 'suffer'], aimsFirst: [false, true] },

  answer({ legal, view, settings: { defence, aimsFirst }, isAlone }) {
    if (view.chain.length === 0) return aimsFirst ? { move: legal[0], when: 'now' } : undefined;
    if (defence === 'ask') return undefined;
    const when = defence === 'suffer' || (isAlone && legal.length === 1) ? 'now' : 'after-pause';
    return { move: defence === 'block' ? legal[0] : 'suffer', when };
  },
};

export const teamAmbushBox = { ...ambushBox, game: teamAmbush, standing } as GameBox;

/** Leaves the seats in the order of the chairs, and deals seat 2 of four this card, others a blank. */
export function riggedDeal(card: string) {
  let draws = 0;
  return (limit) =>
    limit === CARDS.length ? CARDS.indexOf(draws++ % 4 === 1 ? card : 'blank') : 0;
}
