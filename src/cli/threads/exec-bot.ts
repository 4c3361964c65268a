import { spawn, type ChildProcessByStdio } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import type { Decision } from '../../engine/bot.ts';
import type { Game } from '../../engine/game.ts';
import { InputError, oneOf, quote } from '../../engine/input-error.ts';
import { findMove } from '../../engine/match.ts';
import type { Player } from '../../engine/play-out.ts';

const MAX_ANSWER_LENGTH = 4096;
const EXIT_WAIT_MS = 1000;
const HAS_PROCESS_GROUPS = process.platform !== 'win32';

/** The command in `exec:COMMAND`, or `undefined` for any other bot's name. */
export function commandOf(botName: string): string | undefined {
  const command = /^exec:(.*)$/is.exec(botName)?.[1]?.trim();
  if (command !== '') return command;
  throw new InputError('bad-bot', 'Put a command after "exec:", as in "exec:python3 bot.py".');
}

/** Ends a bot together with whatever its shell started. */
export function endProcessGroup(processId: number): void {
  try {
    process.kill(HAS_PROCESS_GROUPS ? -processId : processId, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}

/** Someone's own program: it gets a line of JSON for each decision, and answers with a move. */
export class ExecBot implements Player {
  private readonly game: Game;
  private readonly command: string;
  private readonly timeoutSeconds: number;
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly output: AsyncIterator<string, undefined>;
  private readonly ending: Promise<string>;
  private unread = '';

  constructor(game: Game, command: string, timeoutSeconds: number) {
    this.game = game;
    this.command = command;
    this.timeoutSeconds = timeoutSeconds;
    this.child = spawn(command, {
      shell: true,
      detached: HAS_PROCESS_GROUPS,
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    this.output = this.child.stdout.setEncoding('utf8')[Symbol.asyncIterator]();
    this.ending = new Promise((resolve) => {
      this.child.once('error', (error) => resolve(`could not start (${error.message})`));
      this.child.once('exit', (status, signal) =>
        resolve(signal ? `was killed by ${signal}` : `exited with status ${status}`),
      );
    });
    // Writing to a dead bot fails, and the read that follows reports it.
    this.child.stdin.on('error', () => {});
  }

  get processId(): number {
    return this.child.pid ?? 0;
  }

  async choose(decision: Decision): Promise<unknown> {
    const { game } = this;
    const legal = decision.legal.map((move) => game.moves.format(move));
    const question = { game: game.id, seat: decision.seat, view: decision.view(), legal };
    this.child.stdin.write(`${JSON.stringify(question)}\n`);

    const answer = await this.inTime(this.readLine());
    const move = findMove(game, decision.legal, answer);
    if (move !== undefined) return move;
    throw this.failure(`answered ${quote(answer)}. Legal: ${oneOf(legal.map(quote))}`);
  }

  /** Closes the bot's input, and gives it a moment to save its work. */
  async finish(): Promise<void> {
    this.child.stdin.end();
    await this.ended();
  }

  private ended(): Promise<string> {
    return Promise.race([this.ending, delay(EXIT_WAIT_MS, 'closed its output')]);
  }

  private async readLine(): Promise<string> {
    while (!this.unread.includes('\n')) {
      if (this.unread.length > MAX_ANSWER_LENGTH) {
        throw this.failure(`answered with a line of over ${MAX_ANSWER_LENGTH} characters`);
      }
      const { done, value } = await this.output.next();
      if (done) throw this.failure(`${await this.ended()} without answering`);
      this.unread += value;
    }
    const end = this.unread.indexOf('\n');
    const line = this.unread.slice(0, end);
    this.unread = this.unread.slice(end + 1);
    return line;
  }

  private inTime(answer: Promise<string>): Promise<string> {
    return new Promise((resolve, reject) => {
      const problem = `gave no answer in ${this.timeoutSeconds} s. It must end each answer with a newline and flush it; --bot-timeout allows more time`;
      const timer = setTimeout(() => reject(this.failure(problem)), this.timeoutSeconds * 1000);
      answer.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  private failure(problem: string): InputError {
    return new InputError('bad-bot', `The bot exec:${this.command} ${problem}.`);
  }
}
