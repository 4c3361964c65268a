import type { Random } from './random.ts';

/** Seats count from 1. */
export type Seat = number;

/** A seat, or `null` for a spectator. */
export type Viewer = Seat | null;

export type OptionValue = string | number | boolean;
export type Options = Readonly<Record<string, OptionValue>>;

/** The values that each option may take. The first is its default. */
export type OptionChoices<O extends Options> = { readonly [K in keyof O]: readonly O[K][] };

export interface Setup<O extends Options = Options> {
  readonly players: number;
  readonly options: O;
  /** The version of the rules, so that a later fix never changes a stored game. */
  readonly rules: number;
  /** The board, cards and numbers, in a game that has editions. Its box checks them. */
  readonly edition?: object;
}

/** The types that a game brings. All of them are plain JSON. */
export interface GameTypes {
  options: Options;
  state: unknown;
  move: unknown;
  outcome: unknown;
  event: unknown;
  view: unknown;
}

/**
 * What a game waits for. Every item in a bag is equally likely, so an outcome's weight is how
 * often it appears. Several seats decide at once, in any order.
 */
export type Next<Outcome> =
  | { readonly type: 'chance'; readonly bag: readonly Outcome[] }
  | { readonly type: 'decide'; readonly seats: readonly Seat[] }
  | { readonly type: 'over'; readonly winners: readonly Seat[] };

/** `parse` gets lower-case words with single spaces. Equal values format to the same text. */
export interface Notation<Value> {
  parse(text: string): Value | undefined;
  format(value: Value): string;
}

/**
 * A game's rules. They are pure: chance comes in through `resolve`, so no state holds the future.
 * `act` and `resolve` change the state in place, trust their input, and add to `events`.
 */
export interface Game<T extends GameTypes = GameTypes> {
  readonly id: string;
  /** The newest version of the rules. Every version from 1 up stays playable. */
  readonly rules: number;
  readonly options: OptionChoices<T['options']>;
  readonly moves: Notation<T['move']>;
  readonly outcomes: Notation<T['outcome']>;
  /** The edition that a new game gets, in a game that has editions. */
  readonly edition?: object;
  /** Set if everyone sees the same, so that a shared device needs no curtain. */
  readonly hidesNothing?: boolean;

  /** The table sizes that these options allow, ascending. */
  playerCounts(options: T['options']): readonly number[];
  /** Why this edition can't fill this table, if it can't, as a sentence. */
  lacks?(setup: Setup<T['options']>): string | undefined;
  /** In a team game, how many teams there are. They are of equal size, and seats alternate. */
  teams?(options: T['options']): number;
  setup(setup: Setup<T['options']>): T['state'];
  clone(state: T['state']): T['state'];

  /** Who is asked must follow from public facts alone, or the question gives a secret away. */
  next(state: T['state']): Next<T['outcome']>;
  /** Empty for a seat that is not being asked. */
  legal(state: T['state'], seat: Seat): readonly T['move'][];
  act(state: T['state'], seat: Seat, move: T['move'], events: T['event'][]): void;
  resolve(state: T['state'], outcome: T['outcome'], events: T['event'][]): void;

  /** Built from nothing, never by deleting from a copy, and sharing nothing that will change. */
  view(state: T['state'], viewer: Viewer): T['view'];
  /** A view with everyone's secrets in it, for replays. A game that hides nothing has none. */
  openView?(state: T['state']): T['view'];
  /** As much of an event as the viewer may know, if any. */
  seen(event: T['event'], viewer: Viewer): T['event'] | undefined;
  /** A state that this view could have come from. */
  sample(view: T['view'], random: Random): T['state'];

  /** How many turns have begun, over all seats. */
  turns(state: T['state']): number;
  /** The id under which a simulation counts this event, if it does. */
  countAs(event: T['event']): string | undefined;
}

/** Teams count from 1, and take turns round the table. */
export const teamOf = (seat: Seat, teams: number): number => ((seat - 1) % teams) + 1;

/** A plain loop, since rules call it at every step and `Array.from` is many times slower. */
export function seatsOf(players: number): Seat[] {
  const seats: Seat[] = [];
  for (let seat = 1; seat <= players; seat++) seats.push(seat);
  return seats;
}
