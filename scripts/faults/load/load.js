import { sleep, until } from '../waiting.js';
import { desertedPlans, tablePlan } from './plans.js';
import { PlayedTable } from './played-table.js';

const DESERTED_GAP_MS = 1500;
const SETTLING_GAP_MS = 1000;

/** Keeps a number of tables in play, and hands over each one's history as it ends. */
export class Load {
  open = new Set();
  /** A move that no client saw happen is not counted, so the logs have more. */
  movesSeen = 0;
  /** Set once no more tables are opened. People then move without thinking. */
  isHurried = false;
  #running;

  constructor(site, { seed, tables }, onEnded) {
    Object.assign(this, { site, onEnded });
    let opened = 0;
    const keepPlaying = async () => {
      while (!this.isHurried) await this.#play(tablePlan(seed, opened++));
    };
    const slots = Array.from({ length: tables }, keepPlaying);
    this.#running = Promise.all([...slots, this.#keepDeserting(desertedPlans(seed))]);
  }

  /**
   * Waits until every table has moved on, and every client has caught up. A later fault might
   * free a stuck table by chance, so those that don't are closed here, for the checks to explain.
   */
  async settle(isDone = () => false) {
    const tables = [...this.open];
    const lengths = [];
    for (const { id } of tables) lengths.push(id ? await this.site.lengthOf(id) : 0);
    const lagging = () => tables.filter((table, index) => !table.hasPassed(lengths[index]));
    if (await until(() => this.site.hasFailed || isDone() || lagging().length === 0)) return;
    const stuck = lagging();
    for (const table of stuck) table.close();
    await until(() => !stuck.some((table) => this.open.has(table)));
  }

  async keepSettling(isDone) {
    while (!this.site.hasFailed && !isDone()) {
      await Promise.all([this.settle(isDone), sleep(SETTLING_GAP_MS)]);
    }
  }

  /** Plays every open game to its end, unless the run has failed. */
  async finish() {
    this.isHurried = true;
    await this.keepSettling(() => this.open.size === 0);
    for (const table of this.open) table.close({ isCutShort: true });
    await this.#running;
  }

  async #keepDeserting(planOf) {
    const playing = [];
    for (; !this.isHurried; await sleep(DESERTED_GAP_MS)) {
      playing.push(this.#play(planOf(playing.length)));
    }
    await Promise.all(playing);
  }

  async #play(plan) {
    const table = new PlayedTable(this, plan);
    this.open.add(table);
    const history = await table.play();
    this.open.delete(table);
    this.onEnded(history, table.guests);
  }
}
