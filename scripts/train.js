// Trains the experts' nets by self-play, and writes them where the games load them from.
import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { wholeNumber } from '../dist/cli/arguments.js';
import { COURSES } from '../dist/games/courses.js';
import { threadPool } from '../dist/server/thread-pool.js';

const BAD_INPUT = 2;

/** @type {(text: string) => number} */
function readEffort(text) {
  const effort = Number(text);
  if (effort > 0 && effort <= 1000) return effort;
  throw new InvalidArgumentError('Give a number above 0, and at most 1000.');
}

const program = new Command('npm run train --')
  .addArgument(new Argument('[game]', 'the default is all of them').choices(Object.keys(COURSES)))
  .option('--net <name>', 'only this net')
  .option('--seed <seed>', 'the same seed and effort give the same weights', '1')
  .option('--effort <share>', 'how much of the full course to take', readEffort, 1)
  .option('--out <dir>', 'the folder that has a folder for each game', 'src/games')
  .option('--threads <n>', 'nets to train at once', wholeNumber(1, 256), availableParallelism())
  .exitOverride(({ exitCode }) => process.exit(exitCode && BAD_INPUT))
  .parse();
const { net, seed, effort, out, threads } = program.opts();

const ofGames = Object.entries(COURSES)
  .filter(([game]) => game === (program.args[0] ?? game))
  .flatMap(([game, courses]) => courses.map(({ name }) => ({ game, name })));
const nets = ofGames.filter(({ name }) => name === (net ?? name));
if (nets.length === 0) {
  program.error(
    `No net is called "${net}". Choose from ${ofGames.map(({ name }) => name).join(', ')}.`,
  );
}

const pool = threadPool(new URL('./train/worker.js', import.meta.url), {
  minThreads: 1,
  maxThreads: threads,
});
await Promise.all(
  nets.map(async ({ game, name }) => {
    const file = join(out, game, 'bots', 'weights', `${name}.weights.ts`);
    mkdirSync(dirname(file), { recursive: true });
    const weights = await pool.run({ game, name, seed, effort });
    const lines = [
      `// Written by ${JSON.stringify(`npm run train -- ${game} --net ${name} --seed ${seed} --effort ${effort}`)}.`,
      `import type { Weights } from '../../../../bots/weights.ts';`,
      '',
      `export const weights: Weights = ${JSON.stringify(weights, null, 2)};`,
    ];
    writeFileSync(file, `${lines.join('\n')}\n`);
    console.log(file);
  }),
);
await pool.destroy();
