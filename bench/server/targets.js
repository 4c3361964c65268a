const atMost = (limit, text = limit) => ({ target: `at most ${text}`, meets: (r) => r <= limit });
const BELOW_ONE = { target: 'below 1', meets: (ratio) => ratio < 1 };

/** Parlour's ratio for each target that the run has the figures for. */
export function judge({
  settings,
  saturated,
  paced,
  bytesPerMove,
  memoryPerPlayer,
  longGame,
  idle,
}) {
  const [fewest, most] = [settings.tables[0], settings.tables.at(-1)];
  const against = (sides, peer, figure) => sides?.parlour?.[figure] / sides?.[peer]?.[figure];
  const cpuAgainst = (peer) => against(saturated?.[most], peer, 'cpuPerMove');
  const cpuAt = (tables) => saturated?.[tables].parlour?.cpuPerMove;
  const bytesAgainst = (peer) => bytesPerMove?.parlour / bytesPerMove?.[peer];
  const peer = 'boardgame.io';

  return [
    [`CPU a move, saturated, against ${peer}`, cpuAgainst(peer), atMost(1 / 3, '1/3')],
    ['CPU a move, saturated, against Colyseus', cpuAgainst('colyseus'), atMost(1.25)],
    ['CPU a move, saturated, against the floor', cpuAgainst('floor'), atMost(1.5)],
    [`CPU a move, paced, against ${peer}`, against(paced, peer, 'cpuPerMove'), atMost(0.7)],
    [`p99 latency, paced, against ${peer}`, against(paced, peer, 'p99Ms'), BELOW_ONE],
    [`Bytes a move, against ${peer}`, bytesAgainst(peer), atMost(1 / 5, '1/5')],
    [
      `Bytes a move, against ${peer} with deltaState`,
      bytesAgainst(`${peer}-delta`),
      atMost(1 / 5, '1/5'),
    ],
    [`Memory a player, against ${peer}`, against(memoryPerPlayer, peer, 'heap'), BELOW_ONE],
    ['Memory a player, against Colyseus', against(memoryPerPlayer, 'colyseus', 'heap'), BELOW_ONE],
    [
      `CPU a move, ${most} tables against ${fewest}`,
      most > fewest ? cpuAt(most) / cpuAt(fewest) : NaN,
      atMost(1.5),
    ],
    ['CPU a move, a game ten times as long', longGame?.late / longGame?.early, atMost(1.5)],
    [`Heap, ${idle?.tables} idle tables against none`, idle?.heap / idle?.emptyHeap, atMost(1.2)],
  ]
    .filter(([, ratio]) => !Number.isNaN(ratio))
    .map(([name, ratio, { target, meets }]) => ({ name, ratio, target, isMet: meets(ratio) }));
}
