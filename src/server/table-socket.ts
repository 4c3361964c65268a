import type { Socket } from 'socket.io';
import { z } from 'zod';
import type { Options, Seat } from '../engine/game.ts';
import { InputError } from '../engine/input-error.ts';
import type { Watcher } from '../table/audience.ts';
import type { Guest } from '../table/entries.ts';
import type {
  Company,
  Moved,
  MoveRequest,
  Prompt,
  ServerMessages,
  Step,
} from '../table/messages.ts';
import { explain } from './errors.ts';
import { signedIn } from './identity.ts';
import type { Context } from './routes/context.ts';
import { parseInput, shownMessage } from './schemas.ts';
import { sendMoved, type Answer } from './shortcut.ts';

interface Visit {
  readonly id: string;
  readonly guest: Guest | undefined;
  readonly hasRules: boolean;
}

interface Unanswered {
  readonly request: MoveRequest;
  answer: Answer | undefined;
}

const isSameMove = (a: MoveRequest, b: MoveRequest): boolean =>
  a.seat === b.seat && a.prompt === b.prompt && a.move === b.move;

/** One socket at its table. Its methods are the two ways of the messages in `table/messages.ts`. */
export class TableSocket implements Watcher {
  readonly guest: Guest | undefined;
  readonly hasRules: boolean;
  private readonly id: string;
  private readonly socket: Socket<object, ServerMessages>;
  private readonly context: Context;
  private latest: Unanswered | undefined;
  private secondEndsAt = 0;
  private messages = 0;

  constructor(socket: Socket, context: Context, { id, guest, hasRules }: Visit) {
    this.socket = socket;
    this.context = context;
    this.id = id;
    this.guest = guest;
    this.hasRules = hasRules;
  }

  table(...everything: Parameters<ServerMessages['table']>): void {
    this.socket.emit('table', ...everything);
  }

  step(step: Step): void {
    this.socket.emit('step', step);
  }

  /** The mover gets it as the answer, which saves a message. */
  moved(moved: Moved, own: MoveRequest | undefined): void {
    const { latest } = this;
    if (own && latest?.answer && isSameMove(own, latest.request)) {
      latest.answer(moved);
      latest.answer = undefined;
    } else {
      sendMoved(this.socket, moved);
    }
  }

  company(company: Company): void {
    this.socket.emit('company', company);
  }

  presence(present: readonly Seat[]): void {
    this.socket.emit('presence', present);
  }

  standing(settings: Options, prompts: readonly Prompt[], seat: Seat): void {
    this.socket.emit('standing', settings, prompts, seat);
  }

  async move(request: MoveRequest, answer: Answer | undefined): Promise<void> {
    const { db, drain, tables } = this.context;
    // The socket is about to close, and its browser will catch up elsewhere.
    if (drain.hasBegun) return;
    const own: Unanswered = (this.latest = { request, answer });
    drain.moves++;
    try {
      this.checkRate();
      // It must wait for that commit anyway, and moves cost less when they are played in a row.
      await db.nextCommit();
      const version = await tables.move(this.id, signedIn(this.guest), request);
      own.answer?.({ version });
    } catch (error) {
      const { refusal } = explain(error, this.context);
      own.answer?.(refusal);
    } finally {
      drain.moves--;
      if (this.latest === own) this.latest = undefined;
    }
  }

  async shown(prompt: unknown, seat: unknown): Promise<void> {
    this.checkRate();
    const shown = parseInput(shownMessage, { prompt, seat });
    await this.context.tables.shown(this.id, signedIn(this.guest), shown.prompt, shown.seat);
  }

  async looking(isLooking: unknown): Promise<void> {
    this.checkRate();
    await this.context.tables.attend(this.id, this, parseInput(z.boolean(), isLooking));
  }

  private checkRate(): void {
    const [now, most] = [performance.now(), this.context.limits['messages-a-second']];
    if (now > this.secondEndsAt) [this.secondEndsAt, this.messages] = [now + 1000, 0];
    if (++this.messages > most)
      throw new InputError('too-fast', `At most ${most} messages a second.`);
  }
}
