import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { GAMES } from '../../dist/games/list.js';
import { median } from '../figures.js';

const ROUNDS = 5;
const PEER = 'boardgame.io';

/** @typedef {import('./measure.js').Measurement} Measurement */

/**
 * Each side has a process to itself, so that neither pays for the other's garbage.
 * @type {(script: string, ...args: string[]) => Measurement}
 */
function measureIn(script, ...args) {
  const path = fileURLToPath(new URL(script, import.meta.url));
  const env = { ...process.env, NODE_ENV: 'production' };
  return JSON.parse(execFileSync(process.execPath, [path, ...args], { env, encoding: 'utf8' }));
}

/** The sides take turns, so that a machine that slows down slows both. */
export function benchEngine() {
  const ids = GAMES.map(({ game }) => game.id);
  const rounds = Array.from({ length: ROUNDS }, () => ({
    [PEER]: measureIn('boardgame-io.js'),
    ...Object.fromEntries(ids.map((id) => [id, measureIn('parlour.js', id)])),
  }));
  const medians = (names, figure) =>
    Object.fromEntries(names.map((name) => [name, median(rounds.map((r) => figure(r[name], r)))]));

  return {
    ratios: medians(ids, (ours, round) => ours.perCpuSecond / round[PEER].perCpuSecond),
    decisionsPerCpuSecond: medians([...ids, PEER], (side) => side.perCpuSecond),
    decisionsPerGame: medians([...ids, PEER], (side) => side.perGame),
  };
}

/** @type {(result: ReturnType<typeof benchEngine>) => string} */
export function describeEngine({ ratios, decisionsPerCpuSecond, decisionsPerGame }) {
  const cell = (value) => Math.round(value).toLocaleString('en').padStart(16);
  const rows = Object.keys(decisionsPerCpuSecond).map((name) =>
    [
      name.padEnd(20),
      cell(decisionsPerCpuSecond[name]),
      cell(decisionsPerGame[name]),
      cell(ratios[name] ?? 1),
    ].join(''),
  );
  const headings = ['a CPU-second', 'a game', 'ratio'].map((heading) => heading.padStart(16));
  return [`${'Decisions'.padEnd(20)}${headings.join('')}`, ...rows].join('\n');
}
