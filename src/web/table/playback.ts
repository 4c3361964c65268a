import type { Position, Prompt, Step } from '../../table/messages.ts';
import type { BoardModule, Scene } from '../../ui/board.ts';
import type { SoundName } from '../../ui/sound.ts';
import { isAnsweredAtOnce } from './prompts.ts';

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
}

/** The prompt on screen, unless it is the table's to answer, or a move yet to be shown has. */
export const openPrompt = ({ position, backlog }: PlaybackState): Prompt | undefined =>
  position.prompts.find(
    (prompt) =>
      !isAnsweredAtOnce(prompt) && backlog.every(({ prompts }) => prompts[0]?.id === prompt.id),
  );

/** Whether the viewer is kept waiting by more than a person's one short move. */
export function isWorthSkipping(state: PlaybackState, isBot: (seat: number) => boolean): boolean {
  const { position, backlog } = state;
  if (backlog.length === 0 || openPrompt(state)) return false;
  const events = backlog.reduce((count, step) => count + step.events.length, 0);
  // An answer that the table gave for the viewer is no break in the bots' play.
  const leading = isAnsweredAtOnce(position.prompts[0]) ? backlog : backlog.slice(0, 1);
  return leading.some(({ seat }) => isBot(seat)) || events > SHORT_MOVE_EVENTS;
}

export interface Stagehands {
  readonly board: Pick<BoardModule, 'stage' | 'cue' | 'thinkingMs'>;
  isBot(seat: number): boolean;
  pace(): number;
  playSound(name: SoundName): void;
  show(state: PlaybackState): void;
}

/** Shows moves one event at a time, however fast they arrive. */
export class Playback {
  private readonly hands: Stagehands;
  private position: Position;
  private events: readonly unknown[];
  private backlog: readonly Step[] = [];
  private scene!: Omit<Scene, 'events'>;
  private script: Iterator<number, void> | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isSkipping = false;

  constructor(position: Position, history: readonly unknown[], hands: Stagehands) {
    this.hands = hands;
    this.position = position;
    this.events = history;
    this.show({ view: position.view });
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
      prompts: moment.prompts.map((old) => prompts.find(({ id }) => id === old.id) ?? old),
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
      let { view } = this.position;
      const move = { from: view, events: step.events };
      if (this.hands.isBot(step.seat)) {
        this.show({ view, move });
        yield board.thinkingMs(view);
      }
      for (const event of step.events) {
        const { ms, sound } = board.cue(event);
        const before = view;
        view = board.stage(before, event);
        this.events = [...this.events, event];
        this.show({ view, move, beat: { event, before } });
        if (sound && !this.isSkipping && this.hands.pace() > 0) this.hands.playSound(sound);
        yield ms;
      }
      // Not `step`, whose prompts may have been amended since.
      this.position = this.backlog[0]!;
      this.backlog = this.backlog.slice(1);
      this.show({ view: step.view });
    }
  }

  private show(scene: Omit<Scene, 'events'>): void {
    this.scene = scene;
    const { position, backlog, events } = this;
    this.hands.show({ scene: { ...scene, events }, position, backlog });
  }
}
