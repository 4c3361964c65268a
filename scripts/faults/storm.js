import { shuffled } from '../../dist/engine/random.js';
import { seededRandom } from '../../dist/engine/seeded-random.js';
import { FAULTS } from './faults.js';
import { between, sleep } from './waiting.js';

/** A storm's faults in their order, each with the pause before it. The first storm is short. */
export function stormPlan({ seed, sqlite }, number) {
  const random = seededRandom(`${seed} storm ${number}`);
  const possible = FAULTS.filter(({ needsPostgres }) => !(sqlite && needsPostgres));
  const faults =
    number === 1
      ? possible.filter(({ isFirst }) => isFirst)
      : possible.flatMap((fault) => Array(fault.times ?? 1).fill(fault));
  return shuffled(faults, random).map((fault) => ({
    ...fault,
    pauseMs: between(200, 1400, random),
    random: seededRandom(random(2 ** 30)),
  }));
}

/** Faults overlap. It returns once all have ended and every node is up. */
export async function storm(site, plan, isCalledOff) {
  const running = [];
  site.isCalm = false;
  for (const { name, run, pauseMs, random } of plan) {
    await sleep(pauseMs);
    if (isCalledOff()) break;
    site.tally.add(`fault: ${name}`);
    running.push(run(site, random));
  }
  await Promise.all(running);
  site.isCalm = true;
  await site.untilAllReady();
}
