import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readEditionFile } from '../../src/engine/editions/read-file.ts';
import { editions } from '../../src/games/team-race/edition/editions.ts';
import { expectRefusal, parlour } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';

// One against one on a short track. The two differ in one number.
const PLANTED = JSON.stringify({
  track: { length: 30 },
  characters: {
    ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((n) => [`core-${n}`, { in: false }])),
    plain: { role: 'core', abilities: { 'core-5a': { self: 1 } } },
    turbo: { name: 'Turbo', role: 'core', abilities: { 'core-5a': { self: 30 } } },
  },
});

async function tune(...more: string[]) {
  const save = join(scratchFolder(), 'tuned.yaml');
  const flags = '--tune --games 360 --players 2 --bots random --seed 1 --edition -'.split(' ');
  const { stdout } = await parlour(
    ['lab', 'team-race', ...flags, '--save', save, ...more],
    PLANTED,
  );
  return { stdout, saved: readEditionFile(readFileSync(save), editions) };
}

test('--tune evens out a planted character, and the same on any number of threads', async () => {
  const [one, two] = await Promise.all([
    tune('--threads', '1', '--json'),
    tune('--threads', '2', '--out', join(scratchFolder(), 'lab.html')),
  ]);
  const { games, tuning } = JSON.parse(one.stdout);
  expect(tuning.games + 2 * games).toBe(360);
  expect(tuning.edition).toEqual(one.saved);
  const { before, after } = tuning.characters.find(({ id }) => id === 'turbo');
  expect(before.value).toBeGreaterThan(0.9);
  expect(Math.abs(after.value - 0.5)).toBeLessThan(0.2);

  expect(two.saved).toEqual(one.saved);
  expect(two.stdout).toMatch(/− Turbo · Slipstream: .*\+30 .*\n {2}\+ Turbo · Slipstream: /);
  expect(two.stdout).toMatch(/\? \d+% .* → .* Turbo\n/);
  expect(two.stdout).toContain('too few to be sure of 2 characters');
});

test('--tune refuses a game that has no characters', async () => {
  expectRefusal(await parlour(['lab', 'cant-stop', '--tune']), 'cant-stop has none');
});
