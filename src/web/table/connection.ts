import { io, type Socket } from 'socket.io-client';
import { InputError } from '../../engine/input-error.ts';
import type {
  ClientMessages,
  MoveAnswer,
  MoveRequest,
  Position,
  Prompt,
  ServerMessages,
  Snapshot,
} from '../../table/messages.ts';

const ANSWER_TIMEOUT_MS = 5000;
const LONG_ABSENCE_MS = 5000;

export interface ConnectionListener extends ServerMessages {
  offline(): void;
}

/** The socket to one table. Every time that it connects, the server sends everything. */
export class Connection {
  private readonly socket: Socket<ServerMessages, ClientMessages>;
  private readonly closing = new AbortController();
  /** The server's position, which may be ahead of the screen. */
  private latest: Position | undefined;
  private hasStandingAnswers = false;
  private hiddenAt = Infinity;

  constructor(table: string, listener: ConnectionListener) {
    this.socket = io({
      transports: ['websocket'],
      auth: { table },
      forceNew: true,
      reconnectionDelay: 300,
      reconnectionDelayMax: 3000,
      timeout: ANSWER_TIMEOUT_MS,
    });
    this.socket
      .on('table', (snapshot: Snapshot, history) => {
        this.hasStandingAnswers = snapshot.standing !== undefined;
        listener.table((this.latest = snapshot), history);
      })
      .on('step', (step) => listener.step((this.latest = step)))
      .on('rematch', listener.rematch)
      .on('standing', listener.standing)
      .on('refused', listener.refused)
      .on('disconnect', () => listener.offline())
      .on('connect_error', () => listener.offline());

    const { signal } = this.closing;
    addEventListener('online', () => this.reconnect(), { signal });
    document.addEventListener('visibilitychange', () => this.onVisibilityChange(), { signal });
  }

  /** Answers the prompt that the player saw and those after it, for as long as each move is legal. */
  async play(seen: Prompt, moves: readonly string[]): Promise<void> {
    for (const [index, move] of moves.entries()) {
      const prompt = this.latest?.prompts.find(({ id }) => id === seen.id + index);
      if (!prompt?.legal.includes(move)) return;
      if (!(await this.send({ seat: prompt.seat, prompt: prompt.id, move }))) return;
    }
  }

  reportShown(prompt: number): void {
    this.socket.emit('shown', prompt);
  }

  reconnect(): void {
    if (!this.closing.signal.aborted) this.socket.disconnect().connect();
  }

  close(): void {
    this.closing.abort();
    this.socket.off().disconnect();
  }

  private async send(request: MoveRequest): Promise<boolean> {
    let answer: MoveAnswer;
    try {
      answer = (await this.socket
        .timeout(ANSWER_TIMEOUT_MS)
        .emitWithAck('move', request)) as MoveAnswer;
    } catch {
      // Whether or not the move arrived, the next connection tells the truth.
      this.reconnect();
      return false;
    }
    if (!('error' in answer)) return true;
    // The table's answer came first, and the board is about to show it.
    if (answer.error.code === 'already-answered' && this.hasStandingAnswers) return false;
    throw new InputError(answer.error.code, answer.error.message);
  }

  /** After a phone has slept, its socket can look open for a long time and be dead. */
  private onVisibilityChange(): void {
    if (document.hidden) this.hiddenAt = Date.now();
    else if (!this.socket.connected || Date.now() - this.hiddenAt > LONG_ABSENCE_MS)
      this.reconnect();
  }
}
