import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { onFileFinished } from '../support/file-ending.ts';
import { hasPostgres } from '../support/postgres.ts';
import { scratchFolder } from '../support/scratch.ts';
import { DOCTORINGS } from './doctorings.ts';

// Node loads the built games many times faster than Vitest would.
const require = createRequire(import.meta.url);
const { checkTable } = require('../../scripts/faults/check/table.js');
const { checkOutput } = require('../../scripts/faults/check/output.js');
const { stormPlan } = require('../../scripts/faults/storm.js');
const { tablePlan } = require('../../scripts/faults/load/plans.js');

const RUN_TIMEOUT_MS = 8 * 60_000;

async function faults(args: string[]) {
  const env = { ...process.env, PARLOUR_POSTGRES: inject('postgres') };
  const child = spawn(process.execPath, ['scripts/faults.js', ...args], { env });
  const ended = once(child, 'close');
  onFileFinished(() => (child.kill(), ended));
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr)]);
  return { status: (await ended)[0], stdout, stderr };
}

describe.skipIf(!hasPostgres)('a short run on two nodes and PostgreSQL', () => {
  let run, histories;

  beforeAll(async () => {
    const folder = scratchFolder();
    const size = ['--kills', '1', '--moves', '0', '--nodes', '2', '--tables', '6'];
    const { status, stdout, stderr } = await faults([
      ...size,
      '--seed=1',
      '--json',
      '--keep',
      folder,
    ]);
    if (!stdout) throw new Error(stderr);
    run = { status, ...JSON.parse(stdout) };
    const files = readdirSync(folder).filter((file) => file.endsWith('.json'));
    histories = files.map((file) => JSON.parse(readFileSync(join(folder, file))));
  }, RUN_TIMEOUT_MS);

  test('finds nothing wrong', () => {
    expect(run.findings).toEqual([]);
    expect(run).toMatchObject({ status: 0, passed: true });
  });

  test('ends all three games through a kill, a crash, cuts, repeats and races', () => {
    expect(Object.keys(run.counts)).toEqual(
      expect.arrayContaining([
        ...['games: cant-stop', 'games: gangsters-dilemma', 'games: team-race'],
        ...['games that nobody had open', 'clocks that ran out', 'moves by bot'],
        ...['kills', 'fault: database crash', 'fault: database cut', 'fault: clients cut'],
        ...['repeats', 'races of two moves', 'moves sent over HTTP'],
      ]),
    );
  });

  test.each(DOCTORINGS)('its history fails the check "$check" with $fault', (doctoring) => {
    const { isFit, doctor, check, evidence } = doctoring;
    const history = structuredClone(histories.find(isFit));
    doctor(history);
    expect(checkTable(history)).toContainEqual({
      check,
      table: history.id,
      evidence: expect.stringMatching(evidence),
    });
  });
});

test('a secret in what a node printed is found, and not repeated', () => {
  const [token, other] = ['t'.repeat(43), 'o'.repeat(43)];
  const nodes = [
    { name: 'Node 1', output: `ready\n{"id":"${other}"}\n` },
    { name: 'Node 2', output: `ready\n{"cookie":"parlour=${token}"}\n` },
  ];
  expect(checkOutput(nodes, [token])).toEqual([
    { check: 'secret', evidence: 'Node 2 printed 1, as in: {"cookie":"parlour=<SECRET>"}' },
  ]);
});

test('the seed fixes the storms and the tables', () => {
  const plansOf = (seed) => JSON.stringify([stormPlan({ seed }, 2), tablePlan(seed, 7)]);
  expect(plansOf('a')).toBe(plansOf('a'));
  expect(plansOf('a')).not.toBe(plansOf('b'));
});

test('an unknown planted fault is refused, with the known ones', async () => {
  const { status, stderr } = await faults(['--plant', 'weed']);
  expect(stderr).toMatch(/'weed' is invalid.*early-answer/);
  expect(status).toBe(2);
});
