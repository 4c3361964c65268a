import { io } from 'socket.io-client';
import { stepAfter } from '../../../dist/table/step-after.js';
import { ANSWER_TIMEOUT_MS, backOff } from './http.js';

/** A screen that has a table open, as in the web app. It keeps all that it receives. */
export class Client {
  /** For each connection, its messages as `[name, ...arguments]`. */
  connections = [];
  /** Where the game stands, as far as it knows. */
  position;
  seats;
  node;
  onChange = () => {};
  #socket;
  #isLive = false;
  #failures = 0;

  /** A spectator has no `guest`. */
  constructor(table, guest) {
    this.table = table;
    this.guest = guest;
    table.signal.addEventListener('abort', () => this.#hangUp());
    this.#connect();
  }

  get isLive() {
    return this.#isLive;
  }

  /** Returns `undefined` for no answer, and then connects anew. */
  move(request) {
    const socket = this.#socket;
    if (!this.#isLive) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      socket.timeout(ANSWER_TIMEOUT_MS).emit('move', request, (silence, answer) => {
        if (silence) void this.#reconnect(socket);
        else if (answer.moves) this.#receive('moved', answer);
        resolve(silence ? undefined : answer);
      });
    });
  }

  shown({ id, seat }) {
    if (this.#isLive) this.#socket.emit('shown', id, seat);
  }

  #connect() {
    const { id, site, random, signal } = this.table;
    if (signal.aborted || site.isClosed) return;
    this.node = site.anyNode(random);
    const socket = (this.#socket = io(this.node.url, {
      transports: ['websocket'],
      auth: { table: id, hasRules: true },
      extraHeaders: this.guest && { authorization: `Bearer ${this.guest.token}` },
      forceNew: true,
      reconnection: false,
      timeout: ANSWER_TIMEOUT_MS,
    }));
    socket.on('connect', () => {
      site.tally.add('connections');
      this.connections.push([]);
    });
    socket.onAny((...message) => socket === this.#socket && this.#receive(...message));
    for (const end of ['disconnect', 'connect_error'])
      socket.on(end, () => this.#reconnect(socket));
  }

  async #reconnect(socket) {
    if (socket !== this.#socket) return;
    this.#hangUp();
    await backOff(this.table.random, this.#failures++);
    this.#connect();
  }

  #hangUp() {
    const socket = this.#socket;
    [this.#socket, this.#isLive] = [undefined, false];
    socket?.disconnect();
  }

  #receive(name, ...details) {
    const [first, second] = details;
    this.connections.at(-1).push([name, ...details]);
    if (name === 'table') [this.#isLive, this.#failures] = [true, 0];
    if (name === 'table' || name === 'company') this.seats = first.seats;
    if (name === 'table' || name === 'step') this.position = first;
    if (name === 'standing') this.position = { ...this.position, prompts: second };
    if (name === 'moved') this.#workOut(first);
    if (name === 'step' || name === 'moved') this.table.noteStep(this.position);
    this.onChange();
  }

  #workOut(moved) {
    try {
      this.position = stepAfter(this.table.box.game, this.position.view, this.seats, moved);
      this.connections.at(-1).push(['worked out', this.position]);
    } catch (error) {
      this.table.fail(error);
    }
  }
}
