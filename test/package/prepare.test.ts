// npm runs `prepare` on many occasions, and only some of them want a build.
import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch.ts';

/** In a clone with nothing installed, and no npm to install it. */
function prepare(env) {
  const script = join(scratchFolder(), 'scripts/set-up.mjs');
  cpSync('scripts/set-up.js', script);
  const options = { env: { PATH: scratchFolder(), ...env }, encoding: 'utf8' };
  return spawnSync(process.execPath, [script, '--prepare'], options);
}

test.each([{ npm_command: 'ci' }, { npm_command: 'pack', npm_config_ignore_scripts: 'true' }])(
  'does nothing under %j',
  (env) => expect(prepare(env)).toMatchObject({ status: 0, stderr: '' }),
);

test.each(['pack', 'install'])('sets up for npm %s', (command) => {
  expect(prepare({ npm_command: command }).stderr).toContain('Installing packages');
});

test('says how to install a git URL globally', () => {
  const { status, stderr } = prepare({
    _PACOTE_NO_PREPARE_: 'git+file:',
    npm_config_global: 'true',
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining('Pack it first')]);
});
