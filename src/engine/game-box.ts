import type { Coaching } from './coach.ts';
import type { Editions } from './editions/editions.ts';
import type { Game, GameTypes, Seat } from './game.ts';
import type { Catalogue, Language, Phrase } from './language.ts';
import type { LuckChart } from './luck.ts';
import type { Player } from './play-out.ts';
import type { StandingAnswers } from './standing.ts';

/** All of a game that needs no browser: its rules, its bots and its words. */
export interface GameBox<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  /** From the weakest up. */
  readonly bots: Readonly<Record<string, Player<T>>>;
  /** Bots for measuring the others. Only `sim` knows them, so no table can seat one. */
  readonly sparring?: Readonly<Record<string, Player<T>>>;
  /** Without it there are no hints and no reviews. */
  readonly coaching?: Coaching<T>;
  /** In a game that asks too often for people to answer every time. */
  readonly standing?: StandingAnswers<T>;
  /** How to read and write its editions. A browser's box has none: see `games/editions.ts`. */
  readonly editions?: Editions;
  /** What to chart against the odds after a game. */
  luck?(edition?: object): readonly LuckChart<T>[];
  catalogue(language: Language): Promise<Catalogue>;
  /** An event as a line of the log, if it deserves one. `names` has one name for each seat. */
  narrate(event: T['event'], names: readonly string[], edition?: object): LogLine | undefined;
  /** A view as lines of plain text, for a terminal. */
  draw(view: T['view'], names: readonly string[]): string[];
}

export interface LogLine extends Phrase {
  /** Whose doing it was. */
  readonly seat?: Seat;
  /** Set on lines that change the standings or begin a round, so that the eye finds them. */
  readonly tone?: 'good' | 'bad' | 'heading';
}
