import type { Game, Seat } from '../../engine/game.ts';
import { Match } from '../../engine/match.ts';
import type { Position, Step } from '../../table/messages.ts';
import { LEARNER, type Lesson, type LessonStep } from '../../ui/lesson.ts';

/** The answer to a step that asks for no move. */
export const GO_ON = '';

const moverOf = (entry: string): Seat | undefined =>
  Number(/^(\d+):/.exec(entry)?.[1]) || undefined;

/** One way through a lesson, played by the real rules. It stands in for a table. */
export class Course {
  readonly lesson: Lesson;
  /** All that the learner has answered, from which the course can be made again. */
  readonly answers: string[] = [];
  /** What the learner has seen since the last jump, and before it. */
  events: readonly unknown[] = [];
  earlierEvents: readonly unknown[] = [];
  step!: LessonStep;
  private readonly game: Game;
  private match!: Match;

  /** It goes as far as the answers fit, since they may be from another version of the lesson. */
  constructor(game: Game, lesson: Lesson, answers: readonly string[] = []) {
    this.game = game;
    this.lesson = lesson;
    this.enter(lesson.steps[0]!);
    for (const answer of answers) if (!this.answer(answer)) break;
  }

  get isFinished(): boolean {
    return this.step === this.lesson.steps.at(-1);
  }

  get position(): Position {
    const { match, step, answers } = this;
    const prompt = { seat: LEARNER, id: answers.length, legal: match.legal(LEARNER) };
    return { ...this.moment(), prompts: step.choices ? [prompt] : [] };
  }

  /** Returns the moves to show, or `undefined` if the step wants something else. */
  answer(answer: string): Step[] | undefined {
    const { steps } = this.lesson;
    const following = steps[steps.indexOf(this.step) + 1];
    const choice = this.step.choices?.find(({ move }) => move === answer);
    const goesOn = answer === GO_ON && !this.step.choices;
    if (!following || (!choice && !goesOn)) return undefined;

    const moves = choice ? this.play([`${LEARNER}: ${answer}`, ...(choice.then ?? [])]) : [];
    this.answers.push(answer);
    const { next = following.id } = choice ?? this.step;
    this.enter(steps.find(({ id }) => id === next)!);
    return moves.map((move) => (move === moves.at(-1) ? { ...move, ...this.position } : move));
  }

  private enter(step: LessonStep): void {
    this.step = step;
    if (!step.from) return;
    this.earlierEvents = [...this.earlierEvents, ...this.events];
    this.match = Match.start(this.game, this.lesson.setup);
    const events = step.from.entries.flatMap((entry) => this.seenOf(entry));
    this.events = step.from.events ?? events;
    step.from.arrange?.(this.match.state);
  }

  /** As at a table, each move comes with the chance that follows it. */
  private play(entries: readonly string[]): Step[] {
    const moves: Step[] = [];
    for (const entry of entries) {
      const events = this.seenOf(entry);
      this.events = [...this.events, ...events];
      const mover = moverOf(entry);
      const move = mover ? { seat: mover, isByBot: mover !== LEARNER, events: [] } : moves.pop()!;
      moves.push({ ...move, ...this.moment(), events: [...move.events, ...events] });
    }
    return moves;
  }

  private seenOf(entry: string): unknown[] {
    return this.match.play(entry).flatMap((event) => this.game.seen(event, LEARNER) ?? []);
  }

  private moment(): Position {
    const { match, answers } = this;
    const [view, waitingFor] = [match.view(LEARNER), match.asked()];
    return { ...match.result(), version: answers.length, view, waitingFor, prompts: [] };
  }
}
