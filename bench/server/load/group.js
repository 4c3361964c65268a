import { seededRandom } from '../../../dist/engine/seeded-random.js';
import { hangUpHttp } from './wire.js';

const OPENED_AT_ONCE = 50;

/**
 * What a side's `openTable(hosts, heard)` gives. It calls `heard(player)` as each of the players,
 * 0 and 1, learns the result of a move. Moves are in Parlour's notation.
 * @typedef {object} Client
 * @property {import('./wire.js').Line[]} lines
 * @property {() => { player: number, legal: string[] } | undefined} turn Nothing once it is over.
 * @property {(player: number, move: string) => void} send
 */

const leaveAll = (tables) =>
  Promise.all(tables.flatMap(({ client }) => client.lines.map((line) => line.close())));

/** Tables that play together. */
export class Group {
  tables = [];
  /** Set by the spell that is being played. */
  onHeard;
  #name;
  #openTable;
  #opened = 0;

  constructor(name, openTable) {
    this.#name = name;
    this.#openTable = openTable;
  }

  async fill(size) {
    await leaveAll(this.tables.filter(({ turn }) => !turn));
    this.tables = this.tables.filter(({ turn }) => turn);
    let missing = size - this.tables.length;
    const openSome = async () => {
      while (missing-- > 0) await this.#open();
    };
    await Promise.all(Array.from({ length: OPENED_AT_ONCE }, openSome));
    hangUpHttp();
  }

  async leave() {
    await leaveAll(this.tables.splice(0));
  }

  bytes() {
    const lines = this.tables.flatMap(({ client }) => client.lines);
    return lines.reduce((total, line) => total + line.bytes(), 0);
  }

  async #open() {
    const random = seededRandom(`${this.#name}/${this.#opened++}`);
    const table = { random, client: undefined, turn: undefined, sentAt: 0, unheard: 0, played: 0 };
    table.client = await this.#openTable((player) => this.onHeard(table, player));
    table.turn = table.client.turn();
    this.tables.push(table);
  }
}
