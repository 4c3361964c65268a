// Standard Can't Stop as one would write it for boardgame.io, with the same decisions as ours.
import { createRequire } from 'node:module';

const { INVALID_MOVE } = createRequire(import.meta.url)('boardgame.io/core');

const height = (column) => 13 - 2 * Math.abs(column - 7);
const position = (G, player, column) => G.runners[column] ?? G.banked[player][column] ?? 0;

function takesFor(G, player, [a, b, c, d]) {
  const free = 3 - Object.keys(G.runners).length;
  const isNew = (column) => !(column in G.runners);
  const room = (column) =>
    column in G.owners || (isNew(column) && free === 0)
      ? 0
      : height(column) - position(G, player, column);

  const lowSums = new Set([a + b, a + c, a + d].map((sum) => Math.min(sum, a + b + c + d - sum)));
  return [...lowSums].flatMap((low) => {
    const high = a + b + c + d - low;
    if (low === high) return room(low) > 0 ? [[low, low].slice(0, room(low))] : [];
    const usable = [low, high].filter((column) => room(column) > 0);
    const fitsBoth = usable.length === 2 && usable.filter(isNew).length <= free;
    return fitsBoth ? [usable] : usable.map((column) => [column]);
  });
}

export function legalMoves(G) {
  if (G.takes.length > 0) return G.takes.map((columns) => ({ name: 'take', columns }));
  const canStop = Object.keys(G.runners).length > 0;
  return canStop ? [{ name: 'roll' }, { name: 'stop' }] : [{ name: 'roll' }];
}

export const cantStop = {
  name: 'cant-stop',
  disableUndo: true,

  setup: ({ ctx }) => ({
    banked: ctx.playOrder.map(() => ({})),
    runners: {},
    owners: {},
    dice: null,
    takes: [],
  }),

  moves: {
    roll({ G, ctx, random, events }) {
      if (G.takes.length > 0) return INVALID_MOVE;
      const dice = random.D6(4);
      const takes = takesFor(G, ctx.currentPlayer, dice);
      Object.assign(G, { dice, takes });
      if (takes.length > 0) return;
      G.runners = {};
      events.endTurn();
    },

    take({ G, ctx }, columns) {
      const isLegal = G.takes.some((take) => take[0] === columns[0] && take[1] === columns[1]);
      if (!isLegal) return INVALID_MOVE;
      for (const column of columns) G.runners[column] = position(G, ctx.currentPlayer, column) + 1;
      G.takes = [];
    },

    stop({ G, ctx, events }) {
      const runners = Object.entries(G.runners);
      if (G.takes.length > 0 || runners.length === 0) return INVALID_MOVE;
      const player = ctx.currentPlayer;
      for (const [column, space] of runners) {
        if (space === height(column)) {
          for (const cones of G.banked) delete cones[column];
          G.owners[column] = player;
        }
        G.banked[player][column] = space;
      }
      G.runners = {};
      const claimed = Object.values(G.owners).filter((owner) => owner === player);
      if (claimed.length >= 3) events.endGame({ winner: player });
      else events.endTurn();
    },
  },
};
