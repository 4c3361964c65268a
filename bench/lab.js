// What the lab gains from every core, and whether its memory grows with the games.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PARLOUR = fileURLToPath(new URL('../bin/parlour.js', import.meta.url));
const MEMORY_PROBE = new URL('./lab-memory.js', import.meta.url).href;

/** The whole command, from its start until the report is written. */
function run({ game, bots }, games, threads) {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
  const flags = ['--bots', bots, '--games', games, '--threads', threads, '--seed', 'bench'];
  const command = [PARLOUR, 'lab', game, ...flags.map(String), '--out', join(folder, 'lab.html')];
  const started = performance.now();
  const { status, output } = spawnSync(process.execPath, ['--import', MEMORY_PROBE, ...command], {
    stdio: ['ignore', 'ignore', 'inherit', 'pipe'],
  });
  const seconds = (performance.now() - started) / 1000;
  rmSync(folder, { recursive: true });
  if (status !== 0) process.exit(status ?? 1);
  return { seconds, peakMiB: Number(output[3]) / 1024 };
}

export function benchLab({ game, bots, games: sizes }) {
  const cores = availableParallelism();
  const runs = sizes.split(',').map((games) => {
    const [oneThread, everyCore] = [1, cores].map((threads) => run({ game, bots }, games, threads));
    const ratio = oneThread.seconds / everyCore.seconds;
    return { games: Number(games), oneThread, everyCore, ratio };
  });
  return { game, bots, cores, runs };
}

/** @type {(result: ReturnType<typeof benchLab>) => string} */
export function describeLab({ game, bots, cores, runs }) {
  const row = (cells) => cells.map((cell) => cell.padStart(18)).join('');
  const cell = ({ seconds, peakMiB }) => `${seconds.toFixed(1)} s, ${peakMiB.toFixed(0)} MiB`;
  return [
    `${game}, ${bots} bots: wall time and peak memory`,
    row(['Games', '1 thread', `${cores} threads`, 'Ratio']),
    ...runs.map(({ games, oneThread, everyCore, ratio }) =>
      row([games.toLocaleString('en'), cell(oneThread), cell(everyCore), ratio.toFixed(2)]),
    ),
  ].join('\n');
}
