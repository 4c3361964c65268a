import { figure, percent, tableOf } from '../figures.js';

export const SPEED_COLUMNS = {
  'µs a move': ({ cpuPerMove }) => figure(cpuPerMove, 1),
  'moves a second': ({ movesPerSecond }) => figure(movesPerSecond),
  'server busy': ({ serverBusy }) => percent(serverBusy),
  'load busy': ({ loadBusy }) => percent(loadBusy),
};

export const LATENCY_COLUMNS = {
  'p50 ms': ({ p50Ms }) => figure(p50Ms, 1),
  'p99 ms': ({ p99Ms }) => figure(p99Ms, 1),
};

const MEMORY_COLUMNS = {
  'heap kB': ({ heap }) => figure(heap / 1000, 1),
  'RSS kB': ({ rss }) => figure(rss / 1000, 1),
};

const TARGET_COLUMNS = {
  ratio: ({ ratio }) => figure(ratio, 3),
  target: ({ target }) => target,
  '': ({ isMet }) => (isMet ? 'met' : 'MISSED'),
};

export function describeServer(result) {
  const { settings, saturated = {}, paced, bytesPerMove, memoryPerPlayer, longGame, idle } = result;
  const heaps = idle && { none: idle.emptyHeap, [figure(idle.tables)]: idle.heap };
  const targets = Object.fromEntries(result.targets.map((target) => [target.name, target]));
  return [
    ...Object.entries(saturated).map(([tables, sides]) =>
      tableOf(`Saturated, ${figure(Number(tables))} tables`, sides, SPEED_COLUMNS),
    ),
    tableOf(`Paced, ${figure(settings.rate)} a second`, paced, {
      ...SPEED_COLUMNS,
      ...LATENCY_COLUMNS,
    }),
    tableOf('On the wire', bytesPerMove, { 'bytes a move': figure }),
    tableOf('A connected player', memoryPerPlayer, MEMORY_COLUMNS),
    tableOf('A long game', longGame, { 'µs a move': (cpu) => figure(cpu, 1) }),
    tableOf('Idle tables', heaps, { 'heap MB': (heap) => figure(heap / 1e6, 1) }),
    result.targets.length > 0 && tableOf('Parlour', targets, TARGET_COLUMNS),
  ]
    .filter(Boolean)
    .join('\n\n');
}
