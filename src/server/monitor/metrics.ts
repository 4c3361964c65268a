import type { Histogram, Registry } from 'prom-client';
import { isSecret, type TableEntry } from '../../table/entries.ts';

const COMMIT_BUCKETS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];
const MAX_EARLY_COMMITS = 1000;

type Counts = Record<string, number>;

/** What is read at each scrape. */
export interface Gauges {
  readonly tables: () => number;
  readonly sockets: () => number;
  readonly queues: () => Counts;
}

const count = (counts: Counts, key: string): void => void (counts[key] = (counts[key] ?? 0) + 1);

/** Plain counts. Most servers are never scraped, so prom-client is loaded only when one is. */
export class Metrics {
  private readonly moves: Counts = {};
  private readonly refusals: Counts = {};
  private readonly errors: Counts = {};
  private readonly earlyCommits: number[] = [];
  private commits: Histogram | undefined;

  /** Who takes a hint is a secret during play, and on a quiet server a count would tell. */
  readonly onStored = (game: string, entry: TableEntry, ms: number): void => {
    if (isSecret(entry)) return;
    if (entry.type === 'move') count(this.moves, game);
    if (this.commits) this.commits.observe(ms / 1000);
    else if (this.earlyCommits.length < MAX_EARLY_COMMITS) this.earlyCommits.push(ms / 1000);
  };

  countRefusal(code: string): void {
    count(this.refusals, code);
  }

  countError(code: string): void {
    count(this.errors, code);
  }

  async register({ tables, sockets, queues }: Gauges): Promise<Registry> {
    const prometheus = await import('prom-client');
    const registry = new prometheus.Registry();
    const about = (name: string, help: string) =>
      ({ name: `parlour_${name}`, help, registers: [registry] as Registry[] }) as const;

    const counter = (name: string, help: string, label: string, counts: Counts): unknown =>
      new prometheus.Counter({
        ...about(name, help),
        labelNames: [label],
        collect() {
          this.reset();
          for (const [key, value] of Object.entries(counts)) this.labels(key).inc(value);
        },
      });
    const gauge = (name: string, help: string, read: () => number): unknown =>
      new prometheus.Gauge({
        ...about(name, help),
        collect() {
          this.set(read());
        },
      });

    counter('moves_total', 'Moves stored.', 'game', this.moves);
    counter('refusals_total', 'What a limit has turned away.', 'code', this.refusals);
    counter('errors_total', "The server's own failures.", 'code', this.errors);
    gauge('tables', 'Tables in memory.', tables);
    gauge('sockets', 'Open WebSockets.', sockets);
    new prometheus.Gauge({
      ...about('queue_length', 'Tasks under way or waiting.'),
      labelNames: ['queue'],
      collect() {
        for (const [queue, size] of Object.entries(queues())) this.set({ queue }, size);
      },
    });
    this.commits = new prometheus.Histogram({
      ...about('commit_seconds', "How long a table's change waited to be on disk."),
      buckets: COMMIT_BUCKETS,
    });
    for (const seconds of this.earlyCommits.splice(0)) this.commits.observe(seconds);
    prometheus.collectDefaultMetrics({ register: registry });
    return registry;
  }
}
