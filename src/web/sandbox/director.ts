import type { Seat } from '../../engine/game.ts';
import { InputError } from '../../engine/input-error.ts';
import type { Position } from '../../table/messages.ts';
import type { BoardModule } from '../../ui/board.ts';
import type { Opening, Situation } from '../../ui/sandbox.ts';
import { playSound } from '../../ui/sound.ts';
import { pace } from '../../ui/speed.ts';
import { showProblem } from '../frame/problems.ts';
import { openPrompt, Playback, type PlaybackState } from '../table/playback.ts';
import { Trial, type TrialParts } from './trial.ts';

export interface DirectorState {
  readonly playback: PlaybackState;
  /** Whose hand is in the tray: the seat that is asked, or that was asked last. */
  readonly you: Seat;
  readonly dice: readonly number[];
  readonly canUndo: boolean;
  /** Goes up whenever the story is cut back. */
  readonly take: number;
}

/** Only legal moves are made, so what is refused is an edition under which play goes on unasked. */
export const showStall = (error: unknown): void =>
  showProblem(error instanceof InputError ? new InputError('never-asked', error.message) : error);

/** Shows a trial on screen: what a session is to a table. */
export class Director {
  private readonly board: BoardModule;
  private readonly newTrial: () => Trial;
  private readonly listeners = new Set<() => void>();
  private trial!: Trial;
  private playback: Playback | undefined;
  private state!: DirectorState;
  private you: Seat;
  private take = 0;

  constructor(board: BoardModule, parts: TrialParts, situation: Situation, opening: Opening) {
    this.board = board;
    this.you = situation.first;
    this.newTrial = () => new Trial(parts, situation, opening);
    this.begin();
  }

  getState = (): DirectorState => this.state;

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size === 0) this.skip();
    };
  };

  /** Makes these moves one after another, for as long as each is legal. */
  play = (moves: readonly string[]): void => {
    const prompt = openPrompt(this.state.playback);
    if (!prompt) return;
    try {
      for (const move of moves) {
        const steps = this.trial.play(prompt.seat, move);
        if (steps.length === 0) return;
        for (const step of steps) this.playback!.add(step);
      }
    } catch (error) {
      showStall(error);
      this.undo();
    }
  };

  skip = (): void => this.playback!.skip();

  undo = (): void => {
    this.trial.undo();
    this.cutTo(this.trial.position, this.trial.events);
  };

  restart = (): void => {
    try {
      this.begin();
    } catch (error) {
      showStall(error);
    }
  };

  /** It holds for this try only. */
  setDice = (dice: readonly number[]): void => {
    this.trial.dice = dice;
    this.show(this.state.playback);
  };

  private begin(): void {
    this.trial = this.newTrial();
    this.cutTo(this.trial.start, []);
    for (const step of this.trial.firstSteps) this.playback!.add(step);
  }

  private cutTo(position: Position, events: readonly unknown[]): void {
    const { board, trial } = this;
    this.take++;
    this.playback?.stop();
    const hands = { board, isBot: trial.isBot, pace, playSound, show: this.show };
    this.playback = new Playback(position, events, hands);
  }

  private show = (playback: PlaybackState): void => {
    const { dice, canUndo } = this.trial;
    this.you = openPrompt(playback)?.seat ?? this.you;
    this.state = { playback, you: this.you, dice, canUndo, take: this.take };
    for (const listener of this.listeners) listener();
  };
}
