// Uses an installed Parlour as its owner would, and throws at the first thing that is wrong.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

/** @typedef {{ bin: string, cwd: string }} Installed `bin` is the executable's script. */

const TABLES = { 'cant-stop': 2, 'gangsters-dilemma': 3, 'team-race': 2 };
/** Enough that an expert has had more than forced moves. */
const BOT_MOVES = 4;
const PATIENCE_MS = 50_000;

/** A runner's `NODE_PATH` could lend packages that the installation lacks. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(PARLOUR_|NODE_PATH$)/.test(name)),
);

/** @type {(cwd: string, ...args: string[]) => Promise<string>} */
export const node = async (cwd, ...args) =>
  (await promisify(execFile)(process.execPath, args, { cwd, env, timeout: PATIENCE_MS })).stdout;

/** @type {(installed: Installed, use: (url: string) => Promise<void>) => Promise<void>} */
export async function whileServing({ bin, cwd }, use) {
  const flags = ['--host', '127.0.0.1', '--port', '0'];
  const server = spawn(process.execPath, [bin, 'serve', ...flags], { cwd, env });
  const ended = once(server, 'close');
  let output = '';
  try {
    const url = await new Promise((resolve, reject) => {
      for (const stream of [server.stdout, server.stderr]) {
        stream.on('data', (text) => {
          output += text;
          const [, address] = /On this computer: +(\S+)\n/.exec(output) ?? [];
          if (address) resolve(address);
        });
      }
      ended.then(() => reject(new Error(`The server ended: ${output}`)));
    });
    await use(url);
    // A table carries on when a bot fails, so only the log tells of it.
    assert.doesNotMatch(output, /"stack":/);
  } finally {
    server.kill('SIGKILL');
    await ended;
  }
}

async function request(url, { body, token } = {}) {
  const response = await fetch(url, {
    method: body ? 'POST' : 'GET',
    body: JSON.stringify(body),
    headers: {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    },
  });
  if (!response.ok) assert.fail(`${url}: ${response.status} ${await response.text()}`);
  return response;
}

/** Plays against bots until they have made this many moves, or to the end. Returns the table. */
export async function playAgainst(url, { game, bots, botMoves = Infinity }) {
  const call = async (path, body, token) => (await request(url + path, { body, token })).json();
  const { token } = await call('/api/guests', { name: 'Ann' });
  const { id } = await call('/api/tables', { game, players: bots.length + 1, bots }, token);
  const path = `/api/tables/${id}`;
  const { version: start } = await call(`${path}/start`, {}, token);
  const deadline = Date.now() + PATIENCE_MS;

  for (let ownMoves = 0; Date.now() < deadline;) {
    const table = await call(path, undefined, token);
    if (table.over || table.version - start - ownMoves >= botMoves) return table;
    if (table.prompts.length === 0) await sleep(100);
    for (const { seat, id: prompt, legal } of table.prompts) {
      const move = legal[Math.floor(Math.random() * legal.length)];
      await call(`${path}/moves`, { seat, prompt, move }, token);
      ownMoves++;
    }
  }
  assert.fail(`The bots did not move in ${game}.`);
}

/** @type {(url: string) => Promise<void>} */
export async function checkSite(url) {
  const page = await (await request(`${url}/`)).text();
  const files = [...page.matchAll(/(?:src|href)="(\/[^"]+)"/g)].map(([, path]) => path);
  assert.ok(files.some((path) => path.endsWith('.js')));
  for (const path of [...files, '/service-worker.js']) await (await request(url + path)).blob();

  for (const [game, players] of Object.entries(TABLES)) {
    const bots = Array(players - 1).fill('expert');
    await playAgainst(url, { game, bots, botMoves: BOT_MOVES * bots.length });
  }
}

/** @type {(installed: Installed) => Promise<void>} */
export async function checkLab({ bin, cwd }) {
  const flags = ['--games', '4', '--bots', 'random', '--threads', '1', '--out', 'lab.html'];
  assert.equal(JSON.parse(await node(cwd, bin, 'lab', 'cant-stop', ...flags, '--json')).games, 4);
  assert.match(readFileSync(join(cwd, 'lab.html'), 'utf8'), /<svg/);
}

/** @type {(installed: Installed, game: string, language: string) => Promise<void>} */
export async function checkPrint({ bin, cwd }, game, language) {
  await node(cwd, bin, 'print', game, '--lang', language, '--out', 'set.pdf');
  assert.match(readFileSync(join(cwd, 'set.pdf'), 'latin1'), /^%PDF-.*\/FontFile/s);
}
