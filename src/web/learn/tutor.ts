import type { BoardModule } from '../../ui/board.ts';
import { LEARNER, type Lesson, type LessonStep } from '../../ui/lesson.ts';
import { playSound } from '../../ui/sound.ts';
import { pace } from '../../ui/speed.ts';
import { Playback, type PlaybackState } from '../table/playback.ts';
import { Course, GO_ON } from './course.ts';
import { markLessonFinished } from './finished.ts';

export interface TutorState {
  readonly playback: PlaybackState;
  /** The step on screen. It stays while its move plays out. */
  readonly step: LessonStep;
  readonly isPlaying: boolean;
  /** While the others move, the step that they lead up to. */
  readonly coming: LessonStep | undefined;
  readonly isFinished: boolean;
  /** How many unwanted moves have been tried at this step. */
  readonly nudges: number;
  /** Goes up with each jump or restart, after which nothing half chosen may be left on the board. */
  readonly take: number;
  readonly earlierEvents: readonly unknown[];
}

/** The history entry keeps the answers, so a reload goes on and a fresh visit starts afresh. */
function keptAnswers(): string[] {
  const answers: unknown = (history.state as { answers?: unknown } | null)?.answers;
  return Array.isArray(answers) ? answers.map(String) : [];
}

/** Shows a course on screen: what a session is to a table. */
export class Tutor {
  private readonly board: BoardModule;
  private readonly listeners = new Set<() => void>();
  private course: Course;
  private playback: Playback | undefined;
  private state!: TutorState;
  private take = 0;
  private nudges = 0;

  constructor(board: BoardModule, lesson: Lesson) {
    this.board = board;
    this.course = new Course(board.game, lesson, keptAnswers());
    this.setScene();
  }

  getState = (): TutorState => this.state;

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size === 0) this.skip();
    };
  };

  /** Makes the first move if the lesson wants it, and any others that pass over nothing new. */
  play = (answers: readonly string[]): void => {
    if (this.state.isPlaying) return;
    const { course } = this;
    const moves = course.answer(answers[0]!);
    if (!moves) return this.nudge();
    for (const answer of answers.slice(1)) {
      if (course.step.isRoutine) moves.push(...(course.answer(answer) ?? []));
    }
    this.onProgress();
    if (moves.length === 0) return this.jump();
    for (const move of moves) this.playback!.add(move);
  };

  goOn = (): void => this.play([GO_ON]);

  skip = (): void => this.playback!.skip();

  restart = (): void => {
    this.course = new Course(this.board.game, this.course.lesson);
    this.onProgress();
    this.jump();
  };

  /** The board is handed the position anew, as if the move had been made and taken back. */
  private nudge(): void {
    this.nudges++;
    this.setScene();
  }

  private jump(): void {
    this.take++;
    this.setScene();
  }

  private onProgress(): void {
    this.nudges = 0;
    history.replaceState({ answers: this.course.answers }, '');
    if (this.course.isFinished) markLessonFinished(this.board.game.id);
  }

  private setScene(): void {
    this.playback?.stop();
    this.playback = new Playback(this.course.position, this.course.events, {
      board: this.board,
      isBot: (seat) => seat !== LEARNER,
      pace,
      playSound,
      show: (playback) => this.onShown(playback),
    });
  }

  private onShown(playback: PlaybackState): void {
    const { course, nudges, take } = this;
    const isPlaying = playback.backlog.length > 0;
    const step = isPlaying ? this.state.step : course.step;
    const coming = playback.backlog[0]?.isByBot ? course.step : undefined;
    const isFinished = !isPlaying && course.isFinished;
    const { earlierEvents } = course;
    this.state = { playback, step, isPlaying, coming, isFinished, nudges, take, earlierEvents };
    for (const listener of this.listeners) listener();
  }
}
