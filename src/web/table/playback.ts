import type { Seat, Viewer } from '../../engine/game.ts';
import type { BySeat, Position, Prompt, Step } from '../../table/messages.ts';
import type { BoardModule, Scene } from '../../ui/board.ts';
import type { SoundName } from '../../ui/sound.ts';
import { keepsLens, viewThrough } from './lens.ts';
import { isAnsweredAtOnce, isSamePrompt } from './prompts.ts';

/** Someone this many moves behind is shown them faster, so that they can't trail for ever. */
const LONG_BACKLOG = 60;
const CATCH_UP_PACE = 0.4;

const SHORT_MOVE_EVENTS = 4;

export interface PlaybackState {
  readonly scene: Scene;
  /** The last position that has been shown in full. */
  readonly position: Position;
  /** The moves that have arrived and are not yet shown in full. */
  readonly backlog: readonly Step[];
  /** On a shared device, the seat whose secrets the scene shows. */
  readonly lens: Viewer;
}

/** The prompts that the screen has reached, but for those that the table or a later move answers. */
export const openPrompts = ({ position, backlog }: PlaybackState): Prompt[] =>
  position.prompts.filter(
    (prompt) =>
      !isAnsweredAtOnce(prompt) &&
      backlog.every(({ prompts }) => prompts.some((later) => isSamePrompt(later, prompt))),
  );

/** The one that the board may offer. Where secrets are shared, it waits behind the curtain. */
export const openPrompt = (state: PlaybackState): Prompt | undefined =>
  openPrompts(state).find(({ seat }) => !state.position.views || seat === state.lens);

/** Whether the viewer is kept waiting by more than a person's one short move. */
export function isWorthSkipping(state: PlaybackState): boolean {
  const { position, backlog } = state;
  if (backlog.length === 0 || openPrompts(state).length > 0) return false;
  const events = backlog.reduce((count, step) => count + step.events.length, 0);
  // An answer that the table gave for the viewer is no break in the bots' play.
  const leading = position.prompts.some(isAnsweredAtOnce) ? backlog : backlog.slice(0, 1);
  return leading.some(({ isByBot }) => isByBot) || events > SHORT_MOVE_EVENTS;
}

export interface Stagehands {
  readonly board: Pick<BoardModule, 'stage' | 'cue' | 'thinkingMs'>;
  readonly isBot: (seat: Seat) => boolean;
  pace(): number;
  playSound(name: SoundName): void;
  show(state: PlaybackState): void;
}

/** Shows moves one event at a time, however fast they arrive. */
export class Playback {
  private readonly hands: Stagehands;
  private position: Position;
  /** The events of every move that has been shown in full, as the viewer and each seat saw them. */
  private history: readonly unknown[];
  private historyBySeat: BySeat<readonly unknown[]>;
  private lens: Viewer = null;
  /** A lens that has been asked for. It waits for the move on screen to end. */
  private nextLens: Viewer | undefined;
  private backlog: readonly Step[] = [];
  private scene!: Scene;
  private script: Iterator<number, void> | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isSkipping = false;

  constructor(
    position: Position,
    history: readonly unknown[],
    hands: Stagehands,
    historyBySeat: BySeat<readonly unknown[]> = {},
  ) {
    this.hands = hands;
    this.position = position;
    this.history = history;
    this.historyBySeat = historyBySeat;
    this.rest();
  }

  /** Shows one seat's secrets, or with `null` hides them. */
  lookThrough(lens: Viewer): void {
    this.nextLens = lens;
    if (!this.script) this.rest();
    // Hiding can't wait for a long chain to play out.
    else if (lens === null) this.skip();
  }

  add(step: Step): void {
    this.backlog = [...this.backlog, step];
    if (this.script) return;
    this.script = this.perform();
    this.advance();
  }

  /** Brings the hints on the viewer's open prompts up to date, wherever playback has them. */
  amend(prompts: readonly Prompt[]): void {
    const amended = <Moment extends Position>(moment: Moment): Moment => ({
      ...moment,
      prompts: moment.prompts.map(
        (old) => prompts.find((prompt) => isSamePrompt(prompt, old)) ?? old,
      ),
    });
    this.position = amended(this.position);
    this.backlog = this.backlog.map(amended);
    this.show(this.scene);
  }

  /** Jumps to the present. */
  skip(): void {
    this.stop();
    this.isSkipping = true;
    this.advance();
    this.isSkipping = false;
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private advance(): void {
    for (let next = this.script?.next(); next?.done === false; next = this.script!.next()) {
      const ms = this.isSkipping ? 0 : next.value * this.hands.pace() * this.hurry();
      if (ms === 0) continue;
      this.timer = setTimeout(() => this.advance(), ms);
      return;
    }
    this.script = undefined;
  }

  /** A move with no events, such as a declined response, has nothing to fall behind on. */
  private hurry(): number {
    const behind = this.backlog.filter(({ events }) => events.length > 0).length;
    return behind > LONG_BACKLOG ? CATCH_UP_PACE : 1;
  }

  /** Yields how long each scene should stay, at normal speed. */
  private *perform(): Generator<number, void> {
    const { board } = this.hands;
    for (let step; (step = this.backlog[0]);) {
      let { view, events } = this.scene;
      const move = {
        from: view,
        events: (this.lens && step.eventsBySeat?.[this.lens]) || step.events,
      };
      if (step.isByBot) {
        this.show({ view, events, move });
        yield board.thinkingMs(view);
      }
      for (const event of move.events) {
        const { ms, sound } = board.cue(event, events);
        const before = view;
        view = board.stage(before, event);
        events = [...events, event];
        this.show({ view, events, move, beat: { event, before } });
        if (sound && !this.isSkipping && this.hands.pace() > 0) this.hands.playSound(sound);
        yield ms;
      }
      this.finishStep();
    }
  }

  private finishStep(): void {
    // It is read afresh, since its prompts may have been amended while it was shown.
    const step = this.backlog[0]!;
    this.position = step;
    this.backlog = this.backlog.slice(1);
    this.history = [...this.history, ...step.events];
    this.historyBySeat = Object.fromEntries(
      Object.entries(step.eventsBySeat ?? {}).map(([seat, events]) => [
        seat,
        [...(this.historyBySeat[Number(seat)] ?? []), ...events],
      ]),
    );
    const moments = [step, ...this.backlog];
    if (this.lens && !keepsLens(this.lens, moments, this.hands.isBot)) this.lens = null;
    this.rest();
  }

  /** Shows the position between two moves. */
  private rest(): void {
    if (this.nextLens !== undefined) [this.lens, this.nextLens] = [this.nextLens, undefined];
    const events = (this.lens && this.historyBySeat[this.lens]) || this.history;
    this.show({ view: viewThrough(this.lens, this.position), events });
  }

  private show(scene: Scene): void {
    this.scene = scene;
    const { position, backlog, lens } = this;
    this.hands.show({ scene, position, backlog, lens });
  }
}
