import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parlour } from '../support/cli.ts';
import { scratchFolder } from '../support/scratch.ts';

const folder = scratchFolder();
const print = (args) => parlour(['print', 'cant-stop', '--save-ink', ...args]);

test('writes a PDF, in the language and on the paper that are asked for', async () => {
  const out = join(folder, 'set.pdf');
  const result = await print(['--lang', 'ZH-hant', '--paper', 'Letter', '--out', out]);
  expect(result).toMatchObject({ status: 0, stderr: '' });
  expect(readFileSync(out, 'latin1')).toMatch(
    /^%PDF.*\/MediaBox \[0 0 612 792\].*\/Lang \(zh-Hant\).*%%EOF\n$/s,
  );
});

test.each([
  [
    'an unknown language',
    ['--lang', 'zh', '--out', join(folder, 'no.pdf')],
    'Unknown language "zh"',
  ],
  [
    'a file that cannot be written',
    ['--out', join(folder, 'none', 'a.pdf')],
    'no such file or folder',
  ],
])('refuses %s', async (_name, args, message) => {
  const { status, stdout, stderr } = await print(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(new RegExp(`^parlour: .*${message}.*\n$`));
});
