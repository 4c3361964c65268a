import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { z } from 'zod';
import { expectRefusal, parlour } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';

test('the printed edition has comments, fits its schema, and is played once edited', async () => {
  const { stdout: file } = await parlour(['edition', 'team-race']);
  expect(file).toContain('# When you roll 6: after resolving, move +3 without resolving.');
  const { stdout: schema } = await parlour(['edition', 'team-race', '--schema']);
  const fits = (text) => z.fromJSONSchema(JSON.parse(schema)).safeParse(parse(text)).success;
  expect([fits(file), fits(file.replace('length: 100', 'length: 5'))]).toEqual([true, false]);

  const folder = scratchFolder();
  const flags = ['--bots', 'random,random', '--games', '1', '--records', folder, '--edition', '-'];
  await parlour(['sim', 'team-race', ...flags], file.replace('length: 100', 'length: 25'));
  const record = JSON.parse(readFileSync(join(folder, readdirSync(folder)[0]), 'utf8'));
  expect(record.edition.track).toMatchObject({ length: 25, shifts: { 21: 4 } });
});

test('a mistake names the file and the line', async () => {
  const result = await parlour(['edition', 'cant-stop', '--edition', '-'], '\nhieghts: {}');
  expectRefusal(result, /standard input: Line 2: .*Did you mean "heights"\?/);
});
