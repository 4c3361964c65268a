import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LIMIT_NAMES } from '../../../dist/server/limits.js';
import { until } from '../waiting.js';

const PARLOUR = fileURLToPath(new URL('../../../bin/parlour.js', import.meta.url));
const PLANTS_AT = new URL('../plants/', import.meta.url);

export const PLANTS = readdirSync(PLANTS_AT).map((file) => basename(file, '.js'));

// The whole load comes from one address.
const LIMITS = LIMIT_NAMES.filter((name) => /-(a-minute|an-address)$/.test(name))
  .map((name) => `${name}=1000000000`)
  .join();

const GREETING = /On this computer: +http:\/\/[^:]+:(\d+)\s/;
const RESTART_MS = 100;
const EVIDENCE_LENGTH = 1200;

const withoutSettings = (env) =>
  Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith('PARLOUR_')));

/** A `parlour serve` behind its proxy. As under a supervisor, it starts again whenever it ends. */
export class Node {
  /** One of `starting`, `ready`, `frozen`, `stopping` and `down`. */
  state = 'down';
  /** All that it has printed, in all its lives. */
  output = '';
  #child;
  #restart;
  #isClosed = false;

  /** `front` leads to the node, and `back`, if there is one, from it to the database. */
  constructor({ name, front, back, env, plant, site }) {
    Object.assign(this, { name, front, back, env, plant, site });
    this.#launch();
  }

  get url() {
    return `http://${this.front.address}`;
  }

  async kill() {
    await this.#end('SIGKILL');
  }

  async terminate() {
    const child = this.#child;
    const ending = this.#end('SIGTERM');
    if (!(await until(() => child.exitCode !== null || child.signalCode !== null))) {
      child.kill('SIGKILL');
    }
    const [status, signal] = await ending;
    if (status !== 0) this.#complain(`did not drain on SIGTERM, and ended by ${status ?? signal}`);
  }

  freeze() {
    this.state = 'frozen';
    this.#child.kill('SIGSTOP');
  }

  thaw() {
    if (this.state !== 'frozen') return;
    this.state = 'ready';
    this.#child.kill('SIGCONT');
  }

  async close() {
    this.#isClosed = true;
    clearTimeout(this.#restart);
    if (this.state !== 'down') await this.kill();
  }

  #end(signal) {
    [this.state, this.front.target] = ['stopping', undefined];
    this.#child.kill(signal);
    return once(this.#child, 'close');
  }

  #launch() {
    const planted = this.plant ? ['--import', new URL(`${this.plant}.js`, PLANTS_AT).href] : [];
    const serve = ['serve', '--host', '127.0.0.1', '--port', '0', '--limit', LIMITS];
    const child = (this.#child = spawn(process.execPath, [...planted, PARLOUR, ...serve], {
      env: { ...withoutSettings(process.env), ...this.env },
      stdio: ['ignore', 'pipe', 'pipe'],
    }));
    this.state = 'starting';
    const abandon = () => child.kill('SIGKILL');
    process.on('exit', abandon);

    let greeting = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => (this.output += text));
    }
    child.stdout.on('data', (text) => {
      const port = this.state === 'starting' && GREETING.exec((greeting += text))?.[1];
      if (port) [this.state, this.front.target] = ['ready', Number(port)];
    });

    const wasCalm = this.site.isCalm;
    child.on('close', (status, signal) => {
      process.off('exit', abandon);
      // A node that can't reach its database is right not to start.
      const isExcused = this.state === 'starting' && !(wasCalm && this.site.isCalm);
      if (isExcused) this.site.tally.add('starts that failed under faults');
      else if (this.state !== 'stopping') this.#complain(`died by itself, by ${status ?? signal}`);
      [this.state, this.front.target] = ['down', undefined];
      if (!this.#isClosed) this.#restart = setTimeout(() => this.#launch(), RESTART_MS);
    });
  }

  #complain(problem) {
    const evidence = `${this.name} ${problem}. It last printed:\n${this.output.slice(-EVIDENCE_LENGTH)}`;
    this.site.findings.push({ check: 'node', evidence });
  }
}
