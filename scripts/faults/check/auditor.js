import { createHash } from 'node:crypto';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isUndecided } from '../load/http.js';
import { checkOutput } from './output.js';
import { checkTable } from './table.js';

const digestOf = (log) => createHash('sha256').update(JSON.stringify(log)).digest('hex');

/** Checks each table as it ends, since a long run's histories would not fit in memory. */
export class Auditor {
  /** Where histories and the nodes' logs are written. */
  folder;
  #secrets = [];
  #digests = new Map();

  constructor(site, keep) {
    Object.assign(this, { site, keep, folder: keep });
  }

  take(history, guests) {
    const { id, log, record } = history;
    const findings = checkTable(history);
    this.site.findings.push(...findings);
    this.#secrets.push(...guests.map(({ token }) => token));
    if (log.length === 0) return;

    if (this.keep || findings.length > 0) this.#write(`${id}.json`, JSON.stringify(history));
    const entries = log.map(({ entry }) => JSON.parse(entry));
    this.#secrets.push(entries[0].secret);
    if (record) this.#digests.set(id, digestOf(log));
    this.#count(history, entries);
  }

  /** Later faults must have left the finished games as they were checked. */
  async finish() {
    const { site } = this;
    for (const [table, digest] of this.#digests) {
      if (digestOf(await site.logOf(table)) === digest) continue;
      site.findings.push({ check: 'lost', table, evidence: 'Its log changed after the game.' });
    }
    site.findings.push(...checkOutput(site.nodes, [...this.#secrets, ...site.store.secrets]));
    if (!this.keep && !site.hasFailed) return;
    for (const [index, { output }] of site.nodes.entries())
      this.#write(`node-${index + 1}.log`, output);
  }

  #write(name, text) {
    this.folder ??= mkdtempSync(join(tmpdir(), 'parlour-findings-'));
    writeFileSync(join(this.folder, name), text);
  }

  #count({ request, clients, attempts, record }, entries) {
    const { tally } = this.site;
    if (record)
      tally.add(clients.length > 0 ? `games: ${request.game}` : 'games that nobody had open');
    for (const { type, by = 'person' } of entries) {
      if (type === 'away') tally.add('clocks that ran out');
      if (type === 'move') for (const name of ['moves', `moves by ${by}`]) tally.add(name);
    }
    tally.add('moves left in doubt', attempts.filter(({ answer }) => isUndecided(answer)).length);
    tally.add('messages checked', clients.flatMap(({ connections }) => connections.flat()).length);
  }
}
