import type { GameBox } from './game-box.ts';
import type { GameTypes, Seat, Setup } from './game.ts';
import type { Catalogue, Language, Phrase } from './language.ts';
import type { Random } from './random.ts';
import type { Tunable } from './tuning.ts';

/** Adds to one game's count of something: so many hits in so many tries. */
export type Note = (id: string, hits: number, tries: number) => void;

export interface Named {
  readonly id: string;
  readonly name: Phrase;
}

/** Something that ought to act now and then, such as an ability, a card or a demand. */
export interface Part extends Named {
  /** Its table's title is `lab.parts.GROUP`. */
  readonly group: string;
}

/** A place on the board. Rows count from the bottom. */
export interface Spot extends Named {
  readonly column: number;
  readonly row: number;
  /** The figures and signs on it. A spot with no label shows its name. */
  readonly label?: string;
  readonly note?: string;
}

/** Rates that only this game has. Its words are `lab.topics.ID.title` and `.about`. */
export interface Topic {
  readonly id: string;
  readonly question: 'fair' | 'fun';
  readonly rows: readonly Named[];
}

export interface LabCharacter extends Named {
  readonly role: Named;
}

/** What a finished game is asked to count. */
export interface Notes {
  /** Whether a part acted, if it was in the game at all. */
  part(id: string, hasActed: boolean): void;
  landing(spot: string): void;
  topic(id: string): Note;
}

/** In a game of teams whose seats each play a character. */
export interface Casting<T extends GameTypes> {
  /** Those that can be cast at this table. */
  characters(setup: Setup<T['options']>): LabCharacter[];
  /** By seat. */
  castOf(state: T['state']): readonly string[];
  /** A character for each seat, by lot. */
  draw(setup: Setup<T['options']>, random: Random): readonly string[];
  /** A game that starts with this cast. A blank has its character's role and no abilities. */
  start(setup: Setup<T['options']>, cast: readonly { id: string; isBlank: boolean }[]): T['state'];
  /** The numbers that `--tune` may turn. */
  tunable(setup: Setup<T['options']>): Tunable;
}

/** What the lab must know of a game, beyond its rules. */
export interface GameLab<T extends GameTypes = GameTypes> {
  readonly box: GameBox<T>;
  /** Its keys start with `lab.`, and its phrases may use the box's catalogue too. */
  catalogue(language: Language): Promise<Catalogue>;
  usualPlayers(options: T['options']): number;
  /** Set where everyone plays at once, so that the game's `turns` are rounds. */
  readonly playsInRounds?: boolean;

  /** Which stream the chance that is due comes from. Two games on one seed then stay alike longer. */
  luckOf(state: T['state']): string;
  /** Whether the game has gone on for so long that the lab gives it up. */
  hasStalled(state: T['state'], events: readonly T['event'][]): boolean;
  /** If this event is the rules cutting a loop short, what went round. */
  loopAt?(events: readonly T['event'][], index: number): Phrase | undefined;
  /** How well each seat stands. A side stands as well as its best seat. */
  progress(state: T['state']): number[];
  /** Who went first, where chance decides that. */
  firstSeat?(events: readonly T['event'][]): Seat;

  parts(setup: Setup<T['options']>): Part[];
  spots(setup: Setup<T['options']>): Spot[];
  topics(setup: Setup<T['options']>): Topic[];
  observe(state: T['state'], events: readonly T['event'][], notes: Notes): void;
  readonly casting?: Casting<T>;
}
