import type { Viewer } from '../../engine/game.ts';
import { InputError } from '../../engine/input-error.ts';
import { onShelf } from '../../games/boards.ts';
import type { BySeat, Position, Prompt, Snapshot, Step } from '../../table/messages.ts';
import { stepAfter } from '../../table/step-after.ts';
import type { BoardModule, StandingSettings } from '../../ui/board.ts';
import { playSound } from '../../ui/sound.ts';
import { pace } from '../../ui/speed.ts';
import { witness } from '../dice/witness.ts';
import { showProblem } from '../frame/problems.ts';
import { isOnDevice } from '../offline/device-ids.ts';
import { deviceLine } from '../offline/device-line.ts';
import { Attention } from './attention.ts';
import type { Line, LineListener } from './line.ts';
import { openPrompt, Playback, type PlaybackState } from './playback.ts';
import { ownSeatsIn } from './players.ts';
import { isSamePrompt, patienceAt, pauseOf } from './prompts.ts';
import { socketLine } from './socket-line.ts';
import { StandingChoices } from './standing-choices.ts';

export interface SessionState {
  /** The table as it is now. The board shows `playback`, which trails it. */
  readonly snapshot?: Snapshot;
  /** By `performance.now`, when the snapshot's `msLeft` was true. */
  readonly timedAt?: number;
  readonly board?: BoardModule;
  /** Once the game has started. */
  readonly playback?: PlaybackState;
  readonly standing?: BySeat<StandingSettings>;
  readonly isOffline?: boolean;
  readonly isSending?: boolean;
  /** The code of the reason why the table can't be shown. */
  readonly failure?: string;
}

/** The table moved first, for a standing answer or a clock, and the board is about to show it. */
const OVERTAKEN = ['already-answered', 'bot-has-seat', 'game-over'];

/** The socket tries again by itself, so the board stays. */
const PASSING = ['database-unavailable', 'shutting-down'];

/** One page's visit to a table: it joins the line to the playback, for React to read. */
export class Session {
  private readonly id: string;
  private readonly isPublic: boolean;
  private state: SessionState = {};
  private notify = (): void => {};
  private line: Line | undefined;
  private attention: Attention | undefined;
  private playback: Playback | undefined;
  private readonly choices = new StandingChoices((standing) => this.update({ standing }));
  /** Where the game stands, however far the board trails. */
  private latest: Position | undefined;
  /** The paused prompt that the table knows to be on screen. */
  private reported: Prompt | undefined;
  /** Messages wait here, in order, while the board's code loads. */
  private inbox = Promise.resolve();

  /** A public session sees what a spectator does, even in a browser that has a seat. */
  constructor(id: string, { isPublic = false } = {}) {
    this.id = id;
    this.isPublic = isPublic;
  }

  getState = (): SessionState => this.state;

  /** Connects for as long as someone is subscribed. */
  subscribe = (notify: () => void): (() => void) => {
    const { id, isPublic } = this;
    const listener = this.listener();
    const line = isOnDevice(id) ? deviceLine(id, listener) : socketLine(id, listener, isPublic);
    const attention = new Attention((isLooking) => line.looking(isLooking));
    [this.notify, this.line, this.attention] = [notify, line, attention];
    document.addEventListener('visibilitychange', this.skipIfHidden);
    return () => {
      document.removeEventListener('visibilitychange', this.skipIfHidden);
      attention.close();
      line.close();
      this.playback?.stop();
    };
  };

  play(prompt: Prompt, moves: readonly string[]): void {
    if (this.state.isSending) return;
    this.update({ isSending: true });
    void this.send(prompt, moves)
      .catch(showProblem)
      .finally(() => this.receive(() => this.update({ isSending: false })));
  }

  skip = (): void => this.playback?.skip();

  lookThrough = (lens: Viewer): void => this.playback?.lookThrough(lens);

  /** A socket is known by the cookie that it was opened with, so a new guest needs a new one. */
  reconnect = (): void => this.line?.reconnect();

  /** Answers the prompt that the player saw and those after it, for as long as each move is legal. */
  private async send({ seat, id }: Prompt, moves: readonly string[]): Promise<void> {
    for (const [index, move] of moves.entries()) {
      const prompt = this.latest?.prompts.find(
        (open) => open.seat === seat && open.id === id + index,
      );
      if (!prompt?.legal.includes(move)) return;
      const answer = await this.line!.move({ seat, prompt: prompt.id, move });
      await this.inbox;
      if (answer && !('error' in answer)) continue;
      if (!answer || OVERTAKEN.includes(answer.error.code)) return;
      throw new InputError(answer.error.code, answer.error.message);
    }
  }

  /** Nobody watches a hidden page, and the table may be waiting for it to reach a prompt. */
  private skipIfHidden = (): void => {
    if (document.hidden) this.skip();
  };

  private listener(): LineListener {
    const amend = (change: Partial<Snapshot>): void =>
      this.receive(() => this.update({ snapshot: { ...this.state.snapshot!, ...change } }));
    return {
      table: (snapshot, history, historyBySeat) => {
        witness(snapshot);
        this.receive(() => this.onTable(snapshot, history, historyBySeat ?? {}));
      },
      step: (step) => this.receive(() => this.onStep(step)),
      moved: (moved) =>
        this.receive(() => {
          const { board, snapshot } = this.state;
          this.onStep(stepAfter(board!.game, this.latest!.view, snapshot!.seats, moved));
        }),
      company: amend,
      presence: (present) => amend({ present }),
      standing: (settings, prompts, seat) =>
        this.receive(() => {
          this.choices.confirm(seat, settings);
          this.playback?.amend(prompts);
        }),
      refused: ({ error: { code } }) =>
        this.update(PASSING.includes(code) ? { isOffline: true } : { failure: code }),
      offline: () => this.receive(() => this.update({ isOffline: true })),
    };
  }

  private receive(handle: () => void | Promise<void>): void {
    this.inbox = this.inbox.then(handle).catch((error: unknown) => {
      console.error(error);
      this.update({ failure: 'unknown' });
    });
  }

  private async onTable(
    snapshot: Snapshot,
    history: readonly unknown[],
    historyBySeat: BySeat<readonly unknown[]>,
  ): Promise<void> {
    const timedAt = performance.now();
    this.latest = snapshot;
    const board = this.state.board ?? (await onShelf(snapshot.game).load());
    const before = this.state.snapshot;
    const hasMissedNothing =
      snapshot.version === before?.version &&
      ownSeatsIn(snapshot).join() === ownSeatsIn(before).join();
    this.reported = undefined;
    this.update({ snapshot, timedAt, board, isOffline: false, failure: undefined });
    this.choices.onTable(snapshot);
    if (!snapshot.started || hasMissedNothing) return this.playback?.amend(snapshot.prompts);

    this.playback?.stop();
    const isBot = (seat: number): boolean => {
      const { bot, absence } = this.state.snapshot!.seats[seat - 1]!;
      return bot || absence !== undefined;
    };
    const show = (playback: PlaybackState): void => this.onShown(playback);
    const hands = { board, isBot, pace, playSound, show };
    this.playback = new Playback(snapshot, history, hands, historyBySeat);
  }

  private onStep(step: Step): void {
    this.latest = step;
    const { version, over, winners, ending, waitingFor, msLeft, prompts } = step;
    const now = { version, over, winners, ending, waitingFor, msLeft, prompts };
    this.update({ snapshot: { ...this.state.snapshot!, ...now }, timedAt: performance.now() });
    this.playback!.add(step);
    this.skipIfHidden();
  }

  private onShown(playback: PlaybackState): void {
    this.update({ playback });
    const prompt = openPrompt(playback);
    const paused = pauseOf(prompt) === undefined ? undefined : prompt;
    const isNew = paused && !(this.reported && isSamePrompt(paused, this.reported));
    if (isNew) this.line!.shown(paused.id, paused.seat);
    this.reported = paused;
  }

  private update(change: SessionState): void {
    this.state = { ...this.state, ...change };
    if (change.snapshot) this.attention?.setPatience(patienceAt(change.snapshot));
    this.notify();
  }
}
