import { cpuMicroseconds } from '../figures.js';

const WARM_UP_SECONDS = 1;
const MEASURED_SECONDS = 2;

/** @typedef {{ perCpuSecond: number, perGame: number }} Measurement */

const cpuSeconds = () => cpuMicroseconds() / 1e6;

/** @type {(playGame: () => number | Promise<number>, seconds: number) => Promise<Measurement>} */
async function playFor(playGame, seconds) {
  const start = cpuSeconds();
  const deadline = performance.now() + seconds * 1000;
  let games = 0;
  let decisions = 0;
  for (; performance.now() < deadline; games++) decisions += await playGame();
  return { perCpuSecond: decisions / (cpuSeconds() - start), perGame: decisions / games };
}

/**
 * Prints the measurement of `playGame`, which plays one whole game and counts its decisions.
 * @type {(playGame: () => number | Promise<number>) => Promise<void>}
 */
export async function measure(playGame) {
  await playFor(playGame, WARM_UP_SECONDS);
  console.log(JSON.stringify(await playFor(playGame, MEASURED_SECONDS)));
}
