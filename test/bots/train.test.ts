import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COURSES } from '../../src/games/courses.ts';
import { scratchFolder } from '../support/scratch.ts';

const train = (...args) =>
  spawnSync(process.execPath, ['scripts/train.js', ...args], { encoding: 'utf8' });

test('the same seed writes the same weights, and another seed others', () => {
  const weightsFrom = (seed) => {
    const flags = ['--net', 'seats-1-columns-3', '--effort', '0.0005', '--out', scratchFolder()];
    const { stdout } = train('cant-stop', '--seed', seed, ...flags);
    return readFileSync(stdout.trim(), 'utf8').replace(/^.*\n/, '');
  };
  const weights = weightsFrom('1');
  expect(weightsFrom('1')).toBe(weights);
  expect(weightsFrom('2')).not.toBe(weights);
});

test.each([
  [['--net', 'seats-9'], 'No net is called "seats-9". Choose from seats-1-columns-3'],
  [['--effort', '0'], 'Give a number above 0'],
])('%j is refused', (args, message) => {
  expect(train(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test.each(Object.keys(COURSES))('%s ships each of its full courses, in under 1 MB', (game) => {
  const folder = join('src/games', game, 'bots/weights');
  const names = COURSES[game].map(({ name }) => name);
  expect(readdirSync(folder).sort()).toEqual(names.map((name) => `${name}.weights.ts`).sort());

  const texts = names.map((name) => readFileSync(join(folder, `${name}.weights.ts`), 'utf8'));
  for (const text of texts) expect(text.split('\n')[0]).toContain('--seed 1 --effort 1"');
  expect(texts.join('').length).toBeLessThan(1_000_000);
});
