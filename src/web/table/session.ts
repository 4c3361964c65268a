import { onShelf } from '../../games/boards.ts';
import type { Prompt, Snapshot, Step } from '../../table/messages.ts';
import type { BoardModule, StandingSettings } from '../../ui/board.ts';
import { playSound } from '../../ui/sound.ts';
import { pace } from '../../ui/speed.ts';
import { showProblem } from '../frame/problems.ts';
import { Connection } from './connection.ts';
import { openPrompt, Playback, type PlaybackState } from './playback.ts';
import { pauseOf } from './prompts.ts';
import { StandingChoices } from './standing-choices.ts';

export interface SessionState {
  readonly snapshot?: Snapshot;
  readonly board?: BoardModule;
  /** Once the game has started. */
  readonly playback?: PlaybackState;
  readonly standing?: StandingSettings;
  readonly isOffline?: boolean;
  readonly isSending?: boolean;
  /** The code of the reason why the table can't be shown. */
  readonly failure?: string;
}

const seatIn = (snapshot: Snapshot | undefined): number | undefined =>
  snapshot?.seats.findIndex((seat) => seat?.you);

/** One page's visit to a table: it joins the connection to the playback, for React to read. */
export class Session {
  private readonly id: string;
  private state: SessionState = {};
  private notify = (): void => {};
  private connection: Connection | undefined;
  private playback: Playback | undefined;
  private readonly choices = new StandingChoices((standing) => this.update({ standing }));
  private version = 0;
  /** The id of the paused prompt that the server knows to be on screen. */
  private reported: number | undefined;
  /** Messages wait here, in order, while the board's code loads. */
  private inbox = Promise.resolve();

  constructor(id: string) {
    this.id = id;
  }

  getState = (): SessionState => this.state;

  /** Connects for as long as someone is subscribed. */
  subscribe = (notify: () => void): (() => void) => {
    this.notify = notify;
    const connection = new Connection(this.id, {
      table: (snapshot, history) => this.receive(() => this.onTable(snapshot, history)),
      step: (step) => this.receive(() => this.onStep(step)),
      rematch: (rematch) =>
        this.receive(() => this.update({ snapshot: { ...this.state.snapshot!, rematch } })),
      standing: (settings, prompts) =>
        this.receive(() => {
          this.choices.confirm(settings);
          this.playback?.amend(prompts);
        }),
      refused: ({ error }) => this.update({ failure: error.code }),
      offline: () => this.receive(() => this.update({ isOffline: true })),
    });
    this.connection = connection;
    document.addEventListener('visibilitychange', this.skipIfHidden);
    return () => {
      document.removeEventListener('visibilitychange', this.skipIfHidden);
      connection.close();
      this.playback?.stop();
    };
  };

  play(prompt: Prompt, moves: readonly string[]): void {
    if (this.state.isSending) return;
    this.update({ isSending: true });
    void this.connection!.play(prompt, moves)
      .catch(showProblem)
      .finally(() => this.receive(() => this.update({ isSending: false })));
  }

  skip = (): void => this.playback?.skip();

  /** A socket is known by the cookie that it was opened with, so a new guest needs a new one. */
  reconnect = (): void => this.connection?.reconnect();

  /** Nobody watches a hidden page, and the table may be waiting for it to reach a prompt. */
  private skipIfHidden = (): void => {
    if (document.hidden) this.skip();
  };

  private receive(handle: () => void | Promise<void>): void {
    this.inbox = this.inbox.then(handle).catch((error: unknown) => {
      console.error(error);
      this.update({ failure: 'unknown' });
    });
  }

  private async onTable(snapshot: Snapshot, history: readonly unknown[]): Promise<void> {
    const board = this.state.board ?? (await onShelf(snapshot.game).load());
    const hasMissedNothing =
      snapshot.version === this.version && seatIn(snapshot) === seatIn(this.state.snapshot);
    this.version = snapshot.version;
    this.reported = undefined;
    if (snapshot.started && !hasMissedNothing) {
      this.playback?.stop();
      this.playback = new Playback(snapshot, history, {
        board,
        isBot: (seat) => snapshot.seats[seat - 1]!.bot,
        pace,
        playSound,
        show: (playback) => this.onShown(playback),
      });
    } else {
      this.playback?.amend(snapshot.prompts);
    }
    this.choices.onTable(snapshot);
    this.update({ snapshot, board, isOffline: false, failure: undefined });
  }

  private onStep(step: Step): void {
    this.version = step.version;
    this.playback!.add(step);
    this.skipIfHidden();
  }

  private onShown(playback: PlaybackState): void {
    this.update({ playback });
    const prompt = openPrompt(playback);
    const paused = pauseOf(prompt) === undefined ? undefined : prompt!.id;
    if (paused !== undefined && paused !== this.reported) this.connection!.reportShown(paused);
    this.reported = paused;
  }

  private update(change: SessionState): void {
    this.state = { ...this.state, ...change };
    this.notify();
  }
}
