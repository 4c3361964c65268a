// A PostgreSQL of one's own, on loopback, for tests, the fault harness and the benchmark.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import pg from 'pg';

const START_TIMEOUT_MS = 60_000;

/** PostgreSQL refuses to run as root. */
function runner() {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
  return { uid, gid };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function query(url, text, values) {
  const client = new pg.Client({ connectionString: url }).on('error', () => {});
  await client.connect();
  return client.query(text, values).finally(() => client.end());
}

/** `programs` is what `findPostgres` gives, and `settings` go to the server, as `{ fsync: 'off' }`. */
export async function startPostgres(programs, settings = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-postgres-'));
  const [data, passwordFile, password] = [join(folder, 'data'), join(folder, 'key'), randomUUID()];
  const user = { ...runner(), cwd: folder };
  writeFileSync(passwordFile, password);
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const login = ['-U', 'parlour', '-A', 'password', '--pwfile', passwordFile];
  const initdb = ['-D', data, ...login, '-E', 'UTF8', '--no-locale', '--no-sync'];
  await promisify(execFile)(join(programs, 'initdb'), initdb, user);

  const port = await freePort();
  const urlOf = (database) => `postgres://parlour:${password}@127.0.0.1:${port}/${database}`;
  const all = { port, listen_addresses: '127.0.0.1', unix_socket_directories: '', ...settings };
  const flags = Object.entries(all).flatMap(([name, value]) => ['-c', `${name}=${value}`]);
  let server;
  let databases = 0;

  const isRunning = () => server?.exitCode === null && server.signalCode === null;
  const answers = () => query(urlOf('postgres'), 'select').catch(() => false);
  const abandon = () => server?.kill('SIGQUIT');
  process.on('exit', abandon);

  async function start() {
    let log = '';
    for (const end = Date.now() + START_TIMEOUT_MS; Date.now() < end; await sleep(50)) {
      if (!isRunning()) {
        const stdio = ['ignore', 'ignore', 'pipe'];
        server = spawn(join(programs, 'postgres'), ['-D', data, ...flags], { ...user, stdio });
        server.stderr.on('data', (text) => (log = (log + text).slice(-2000)));
      }
      if (await answers()) return;
    }
    throw new Error(`PostgreSQL did not start:\n${log}`);
  }

  /** By default as in a crash: no checkpoint, and recovery at the next start. */
  async function stop(signal = 'SIGQUIT') {
    if (isRunning()) await Promise.all([once(server, 'exit'), server.kill(signal)]);
  }

  await start();
  return {
    port,
    start,
    stop,
    pid: () => server.pid,
    /** Returns the URL of an empty database. */
    async newDatabase(options = '') {
      const name = `parlour_${++databases}`;
      await query(urlOf('postgres'), `create database ${name} ${options}`);
      return urlOf(name);
    },
    async remove() {
      await stop();
      process.off('exit', abandon);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
