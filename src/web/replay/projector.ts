import type { Position } from '../../table/messages.ts';
import type { Scene } from '../../ui/board.ts';
import { Playback, type Stagehands } from '../table/playback.ts';
import type { Eyes, Film } from './film.ts';

/** Autoplay rests this long between two moves at normal speed, and never for less than the least. */
const REST_MS = 450;
const LEAST_REST_MS = 120;

export interface Projection {
  /** The frame that is on screen, or whose move is being shown. */
  readonly frame: number;
  readonly eyes: Eyes;
  readonly scene: Scene;
  /** The last position that has been shown in full. */
  readonly position: Position;
  readonly isPlaying: boolean;
  /** Counts the times that the picture has been cut to and not played to. */
  readonly jumps: number;
}

type Hands = Omit<Stagehands, 'show' | 'isBot'>;

/** Shows a film: it cuts to any frame, and plays on from there as a table would. */
export class Projector {
  private readonly film: Film;
  private readonly hands: Hands;
  private state: Projection;
  private playback!: Playback;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private notify = (): void => {};

  constructor(film: Film, hands: Hands, frame: number, eyes: Eyes) {
    this.film = film;
    this.hands = hands;
    this.state = { eyes, isPlaying: false, jumps: 0 } as Projection;
    this.seek(frame);
  }

  getState = (): Projection => this.state;

  subscribe = (notify: () => void): (() => void) => {
    this.notify = notify;
    return () => {
      this.pause();
      this.playback.skip();
    };
  };

  seek = (frame: number): void => {
    this.pause();
    this.cutTo(Math.max(0, Math.min(this.film.last, frame)));
  };

  /** Plays the next move, after hurrying any that is still on screen. */
  step = (): void => {
    this.pause();
    this.playback.skip();
    this.playNext();
  };

  /** From the start again, if it is at the end. */
  play = (): void => {
    if (this.state.frame === this.film.last) this.cutTo(0);
    this.update({ isPlaying: this.film.last > 0 });
    if (this.isResting()) this.playNext();
  };

  /** A move that has begun is shown to its end. */
  pause = (): void => {
    clearTimeout(this.timer);
    if (this.state.isPlaying) this.update({ isPlaying: false });
  };

  lookThrough = (eyes: Eyes): void => {
    this.state = { ...this.state, eyes };
    this.cutTo(this.state.frame);
  };

  private isResting(): boolean {
    return this.state.position.version === this.state.frame;
  }

  private cutTo(frame: number): void {
    const { eyes, jumps } = this.state;
    this.playback?.stop();
    this.state = { ...this.state, frame, jumps: jumps + 1 };
    const history = this.film.eventsBetween(undefined, frame, eyes);
    const show: Stagehands['show'] = ({ scene, position }) => this.onShown(scene, position);
    const hands = { ...this.hands, isBot: () => false, show };
    this.playback = new Playback(this.positionAt(frame), history, hands);
  }

  private playNext(): void {
    const { frame: from, eyes } = this.state;
    if (from === this.film.last) return;
    const frame = from + 1;
    this.state = { ...this.state, frame };
    const events = this.film.eventsBetween(from, frame, eyes);
    this.playback.add({ ...this.positionAt(frame), seat: null, events });
  }

  private onShown(scene: Scene, position: Position): void {
    const isAtEnd = position.version === this.film.last;
    this.update({ scene, position, ...(isAtEnd && { isPlaying: false }) });
    clearTimeout(this.timer);
    if (!this.state.isPlaying || !this.isResting()) return;
    const ms = Math.max(LEAST_REST_MS, REST_MS * this.hands.pace());
    this.timer = setTimeout(() => this.playNext(), ms);
  }

  private positionAt(frame: number): Position {
    const match = this.film.matchAt(frame);
    const view = this.film.viewOf(match, this.state.eyes);
    return { version: frame, ...match.result(), waitingFor: match.asked(), view, prompts: [] };
  }

  private update(change: Partial<Projection>): void {
    this.state = { ...this.state, ...change };
    this.notify();
  }
}
