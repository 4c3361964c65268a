import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { expect, test } from 'vitest';
import { addPrint } from '../../src/cli/print.ts';
import { InputError } from '../../src/engine/input-error.ts';
import { parlour } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';

const folder = scratchFolder();
const [mine, out] = [join(folder, 'mine.yaml'), join(folder, 'set.pdf')];
writeFileSync(mine, 'name: Party 🎉');

test('writes a PDF as it is asked to, and warns of a character that no font has', async () => {
  const flags = ['--edition', mine, '--lang', 'NB', '--paper', 'Letter', '--out', out];
  const { status, stderr } = await parlour(['print', 'gangsters-dilemma', '--save-ink', ...flags]);
  expect(status).toBe(0);
  expect(stderr).toMatch(/^parlour: The print fonts have no "🎉"[^\n]*\n$/);
  expect(readFileSync(out, 'latin1')).toMatch(
    /^%PDF.*\/MediaBox \[0 0 612 792\].*\/Lang \(nb\).*%%EOF\n$/s,
  );
});

test.each([
  ['Unknown language "zh"', ['--lang', 'zh', '--out', out]],
  ['no such file or folder', ['--out', join(folder, 'none', 'a.pdf')]],
  ["the edition's own file", ['--edition', mine, '--out', mine]],
  ['Unknown edition ""', ['--edition', '', '--out', out]],
  ['Did you mean "original"?', ['--edition', 'orginal', '--out', out]],
  ['Unknown edition "src"', ['--edition', 'src', '--out', out]],
])('refuses with: %s', async (message, flags) => {
  const program = new Command();
  addPrint(program);
  const running = program.parseAsync(['print', 'cant-stop', ...flags], { from: 'user' });
  await expect(running).rejects.toThrow(InputError);
  await expect(running).rejects.toThrow(message);
});
