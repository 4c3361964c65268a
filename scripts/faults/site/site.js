import { pick } from '../../../dist/engine/random.js';
import { PATIENCE_MS, sleep, until } from '../waiting.js';
import { Node } from './node.js';
import { Proxy } from './proxy.js';
import { postgresStore, sqliteStore } from './stores.js';

const RETRY_MS = 200;

/** The nodes and their database, with a proxy on every path between them and the clients. */
export class Site {
  nodes = [];
  /** Each is `{ check, table?, evidence }`. */
  findings = [];
  /** Whether no fault is in force. */
  isCalm = true;
  /** Its ports may then be another's. */
  isClosed = false;

  constructor(store, tally) {
    Object.assign(this, { store, tally });
  }

  /** The nodes start together, on an empty database. */
  static async open({ sqlite, nodes, plant }, tally) {
    const site = new Site(sqlite ? sqliteStore() : await postgresStore(), tally);
    for (let number = 1; number <= nodes; number++) {
      const paths = { front: await Proxy.open(), ...(await site.store.access()) };
      site.nodes.push(new Node({ name: `Node ${number}`, ...paths, plant, site }));
    }
    return site;
  }

  get hasFailed() {
    return this.findings.length > 0;
  }

  ready() {
    return this.nodes.filter(({ state }) => state === 'ready');
  }

  /** As a load balancer picks: any that takes connections, a frozen one too. */
  anyNode(random, except) {
    const listening = this.nodes.filter((node) => node.front.target && node !== except);
    return pick(listening.length > 0 ? listening : this.nodes, random);
  }

  async untilAllReady() {
    if (await until(() => this.ready().length === this.nodes.length)) return;
    const late = this.nodes.filter(({ state }) => state !== 'ready').map(({ name }) => name);
    this.findings.push({ check: 'node', evidence: `${late.join(', ')} did not start.` });
  }

  /** A table's rows after a sequence, as `{ sequence, entry }` with the entry still as text. */
  logOf(id, after = 0) {
    const text = 'select sequence, entry from entries where table_id = $1 and sequence > $2';
    return this.#read(`${text} order by sequence`, [id, after]);
  }

  async lengthOf(id) {
    const text = 'select max(sequence) as length from entries where table_id = $1';
    return (await this.#read(text, [id]))[0].length ?? 0;
  }

  async close() {
    this.isClosed = true;
    await Promise.all(this.nodes.map((node) => node.close()));
    for (const { front, back } of this.nodes) for (const proxy of [front, back]) proxy?.close();
    await this.store.close();
  }

  async #read(text, values) {
    for (const end = performance.now() + PATIENCE_MS; ; await sleep(RETRY_MS)) {
      try {
        return await this.store.rows(text, values);
      } catch (error) {
        if (performance.now() > end) throw error;
      }
    }
  }
}
