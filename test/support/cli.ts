import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, onTestFinished } from 'vitest';
import { scratchFolder } from './scratch.ts';

/** Starts the built executable, with none of the developer's own settings. */
export function launch(args: string[], env = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('PARLOUR_'));
  const child = spawn(process.execPath, ['bin/parlour.js', ...args], {
    env: { ...Object.fromEntries(inherited), ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  }
  child.stdin.on('error', () => {});
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  const stop = (signal) => (child.kill(signal), ended);
  onTestFinished(() => stop('SIGKILL'));
  return { child, output, ended, stop };
}

export function parlour(args: string[], input: string | Buffer = '') {
  const { child, ended } = launch(args);
  child.stdin.end(input);
  return ended;
}

/** Bad input gets status 2 and one line on standard error. */
export function expectRefusal({ status, stdout, stderr }, message: string | RegExp) {
  expect(stderr).toMatch(message);
  expect(stderr).toMatch(/^parlour: [^\n]+\n$/);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
}

/** A real `parlour serve` on loopback. `restart` kills it as `kill -9` does. */
export async function serverProcess({ data = scratchFolder(), port = 0, args = [] } = {}) {
  const flags = ['--host', '127.0.0.1', '--port', String(port), '--data', data, ...args];
  const running = launch(['serve', ...flags]);
  const url = await readyAt(running);
  const boundPort = Number(new URL(url).port);
  return {
    ...running,
    url,
    data,
    port: boundPort,
    restart: async () => {
      await running.stop('SIGKILL');
      return serverProcess({ data, port: boundPort, args });
    },
  };
}

export function readyAt({ child, output, ended }): Promise<string> {
  return new Promise((resolve, reject) => {
    child.stdout.on('data', () => {
      const url = /On this computer: +(\S+)\n/.exec(output.stdout)?.[1];
      if (url) resolve(url);
    });
    ended.then(({ stderr }) => reject(new Error(`The server ended: ${stderr}`)));
  });
}

export function dataFolderWith(sql) {
  const data = scratchFolder();
  const database = new Database(join(data, 'parlour.db'));
  database.exec(sql);
  database.close();
  return data;
}
