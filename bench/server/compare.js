import { mapValues, tellProgress } from '../figures.js';
import { startIdling } from './parts/idle.js';
import { measureLongGame } from './parts/long-game.js';
import { measureBytes, measureMemory } from './parts/size.js';
import { measureSpeed } from './parts/speed.js';
import { SIDES } from './sides.js';
import { judge } from './targets.js';

export const PARTS = ['saturated', 'paced', 'bytes', 'memory', 'long', 'idle'];

const DELTA = 'boardgame.io-delta';

async function bySide(sides, what, measure) {
  const results = {};
  for (const side of sides) {
    tellProgress(`${side}, ${what}`);
    results[side] = await measure(side);
  }
  return results;
}

/** CPU is in microseconds and sizes are in bytes. */
export async function benchServer(settings) {
  const { only, parts, tables, seconds, rounds, rate, idleTables } = settings;
  const everySide = only ?? Object.keys(SIDES);
  const sides = only ?? everySide.filter((side) => side !== DELTA);
  const most = tables.at(-1);
  const wants = (part) => parts.includes(part);
  const wantsOfParlour = (part) => wants(part) && sides.includes('parlour');
  const result = { settings: { tables, seconds, rounds, rate } };

  const measureSizes = async () => {
    if (wants('bytes')) result.bytesPerMove = await bySide(everySide, 'bytes', measureBytes);
    if (!wants('memory')) return;
    result.memoryPerPlayer = await bySide(sides, 'memory', (side) => measureMemory(side, most));
  };
  const [endIdling] = await Promise.all([
    wantsOfParlour('idle') && startIdling(idleTables),
    measureSizes(),
  ]);

  if (wants('saturated') || wants('paced')) {
    Object.assign(result, await measureSpeed(sides, settings));
  }
  if (wantsOfParlour('long')) {
    tellProgress('parlour, long games');
    result.longGame = await measureLongGame(settings);
  }
  if (endIdling) {
    tellProgress('parlour, idle tables');
    result.idle = await endIdling();
  }

  const saturated = result.saturated?.[most];
  const cpuPerMove = saturated && mapValues(saturated, (side) => side.cpuPerMove);
  return { cpuPerMove, ...result, targets: judge(result) };
}
