import { randomBytes } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { findGame } from '../../../dist/games/list.js';
import { replayLog } from '../check/truth.js';
import { sleep, until } from '../waiting.js';
import { Client } from './client.js';
import { ask, insist } from './http.js';
import { Player } from './player.js';

const DESERTED_POLL_MS = 500;

/** One table from its opening to its record, with all that was sent to it and received from it. */
export class PlayedTable {
  id;
  clients = [];
  guests = [];
  #attempts = [];
  #reads = [];
  #record;
  #failure;
  #lastMove = 0;
  /** Of a deserted table, as last read from the database. */
  #length = 0;
  #closing = new AbortController();
  signal = this.#closing.signal;

  constructor(load, plan) {
    Object.assign(this, { load, plan, site: load.site, random: plan.random });
    this.box = findGame(plan.request.game);
    setMaxListeners(0, this.signal);
  }

  /** Returns the table's history, once the game has ended or the table has been closed. */
  async play() {
    await this.#playThrough().catch((error) => this.fail(error));
    this.close();
    return {
      id: this.id,
      request: this.plan.request,
      guests: this.guests.map(({ name, settings }) => ({ name, settings })),
      log: this.id ? await this.site.logOf(this.id) : [],
      clients: this.clients.map(({ guest, connections }) => ({ name: guest?.name, connections })),
      attempts: this.#attempts,
      reads: this.#reads,
      record: this.#record,
      failure: this.#failure,
      isCutShort: this.isCutShort,
    };
  }

  /** One that is cut short is not to blame for having no end. */
  close({ isCutShort = false } = {}) {
    if (!this.signal.aborted) this.isCutShort = isCutShort;
    this.#closing.abort();
  }

  fail(error) {
    if (!this.signal.aborted) this.#failure = error.message;
    this.close({ isCutShort: true });
  }

  /** Whether the game has gone on from a log of this length, and everyone has got that far. */
  hasPassed(length) {
    if (this.signal.aborted) return true;
    if (this.plan.isDeserted) return this.#length > length;
    const versions = this.clients.map(({ position }) => position?.version ?? 0);
    return Math.max(...versions) > length && Math.min(...versions) >= length;
  }

  noteStep({ seat, version }) {
    if (!seat || version <= this.#lastMove) return;
    this.#lastMove = version;
    this.load.movesSeen++;
  }

  async noteAttempt(request, send) {
    const attempt = { ...request };
    this.#attempts.push(attempt);
    return (attempt.answer = await send());
  }

  async read({ name, token }, part) {
    const request = { method: 'GET', path: `/tables/${this.id}${part}`, token };
    const answer = await ask(this.site.anyNode(this.random), request);
    if (answer) this.#reads.push({ name, isRecord: part !== '', answer });
  }

  async #playThrough() {
    await this.#open();
    const isOver = () => this.clients.every(({ position }) => position?.over);
    if (this.plan.isDeserted) await this.#watchLog();
    else await until(() => this.signal.aborted || isOver(), Infinity);
    this.#record = await insist(this, { method: 'GET', path: `/tables/${this.id}/record` });
  }

  async #open() {
    const { request, people, spectators, silentAfter, isDeserted } = this.plan;
    for (let number = 1; number <= people; number++) {
      const name = `Guest ${number}`;
      const { token } = await insist(this, { path: '/guests', body: { name } });
      this.guests.push({ name, token });
    }
    const [host, ...others] = this.guests;
    const path = request.moves ? '/tables/from-position' : '/tables';
    this.id = (await insist(this, { path, token: host.token, body: request })).id;

    for (const guest of isDeserted ? [] : [...this.guests, ...Array(spectators)]) {
      const client = new Client(this, guest);
      this.clients.push(client);
      if (guest) new Player(client, guest === host ? silentAfter : undefined);
    }
    const post = (action, { token }) => {
      const body = { randomness: randomBytes(32).toString('hex') };
      return insist(this, { path: `/tables/${this.id}/${action}`, token, body }, 'already-started');
    };
    await Promise.all(others.map((guest) => post('join', guest)));
    await post('start', host);
  }

  async #watchLog() {
    const log = [];
    while (!this.signal.aborted) {
      await sleep(DESERTED_POLL_MS);
      const added = await this.site.logOf(this.id, log.length);
      this.#length = log.push(...added);
      if (added.length > 0 && replayLog(this.box, log).at(-1).over) return;
    }
  }
}
