// How a table stands at one moment, and the questions that everything else asks of it.
import type { GameBox } from '../engine/game-box.ts';
import { seatsOf, type Options, type Seat } from '../engine/game.ts';
import type { Match } from '../engine/match.ts';
import {
  guestIn,
  keyOf,
  personIn,
  type Absence,
  type Lobby,
  type Occupant,
  type Past,
  type Person,
  type SeatOffer,
} from './entries.ts';

export interface Clocks {
  /** When each seat that is being asked runs out of time. */
  readonly deadlines: ReadonlyMap<Seat, number>;
  /** When a screen will have shown all that has happened so far. */
  readonly shownAt: number;
  readonly pausedAt?: number;
}

/** How a game ended before its rules ended it. */
export type Ending = 'resigned' | 'abandoned';

/** It is never changed: `advance` makes the next one. */
export interface Situation {
  readonly box: GameBox;
  readonly lobby: Lobby;
  readonly past?: Past;
  readonly match?: Match;
  /** Nobody may learn it, or the `seed` that it gives at the start, before the game is over. */
  readonly secret?: string;
  readonly seed?: string;
  /** How many chance outcomes the table has drawn. */
  readonly drawn: number;
  /** For each seat, the index of its chair. */
  readonly order: readonly number[];
  /** The settings that each person has chosen, by their key. They are no part of the log. */
  readonly chosen: ReadonlyMap<string, Options>;
  /** For someone who was handed a seat, the key that its settings are stored under. */
  readonly inherited: ReadonlyMap<string, string>;
  readonly absences: ReadonlyMap<Seat, Absence>;
  /** How many moves a bot has made in each person's place. */
  readonly botMoves: ReadonlyMap<Seat, number>;
  /** The prompts at which each seat has had a hint. Others may know only once the game is over. */
  readonly hints: ReadonlyMap<Seat, readonly number[]>;
  readonly clocks: Clocks;
  /** The ids of the guests who want to abandon the game. */
  readonly abandoning: readonly string[];
  /** How often each guest has joined the line for a seat. */
  readonly timesQueued: ReadonlyMap<string, number>;
  readonly ending?: Ending;
  readonly offer?: SeatOffer;
  /** The table that the group has moved on to. */
  readonly next?: { readonly table: string; readonly game: string };
}

type Draft = { -readonly [Field in keyof Required<Situation>]: Situation[Field] };

/** By hand, since V8 gives a spread of a spread a new shape each time, which slows every reader. */
export const draftOf = (situation: Situation): Draft => ({
  box: situation.box,
  lobby: situation.lobby,
  past: situation.past,
  match: situation.match,
  secret: situation.secret,
  seed: situation.seed,
  drawn: situation.drawn,
  order: situation.order,
  chosen: situation.chosen,
  inherited: situation.inherited,
  absences: situation.absences,
  botMoves: situation.botMoves,
  hints: situation.hints,
  clocks: situation.clocks,
  abandoning: situation.abandoning,
  timesQueued: situation.timesQueued,
  ending: situation.ending,
  offer: situation.offer,
  next: situation.next,
});

export const seatsAt = ({ lobby }: Situation): Seat[] => seatsOf(lobby.chairs.length);

/** How many teams there are, in a game that has them. */
export const teamsAt = ({ box, lobby }: Situation): number | undefined =>
  box.game.teams?.(lobby.setup.options);

/** Until the order is drawn, seats are in the order of the chairs. */
export const chairAt = ({ order }: Situation, seat: Seat): number => order[seat - 1] ?? seat - 1;

export const occupantOf = (situation: Situation, seat: Seat): Occupant | null =>
  situation.lobby.chairs[chairAt(situation, seat)] ?? null;

export const personAt = (situation: Situation, seat: Seat): Person | undefined =>
  personIn(occupantOf(situation, seat));

export const settingsKeyOf = ({ inherited }: Situation, person: Person): string =>
  inherited.get(keyOf(person)) ?? keyOf(person);

/** The seats on a guest's device. */
export const seatsHeldBy = (situation: Situation, guest: string | null | undefined): Seat[] =>
  guest
    ? seatsAt(situation).filter((seat) => guestIn(occupantOf(situation, seat))?.id === guest)
    : [];

/** The ids of the guests who have a seat that no bot plays for them, in seat order. */
export function guestsPlaying(situation: Situation): string[] {
  const ids = seatsAt(situation)
    .filter((seat) => !situation.absences.has(seat))
    .flatMap((seat) => personAt(situation, seat)?.guest.id ?? []);
  return [...new Set(ids)];
}

export const givesHints = ({ lobby }: Situation): boolean =>
  lobby.hints === true || lobby.chairs.filter(personIn).length === 1;

/** How many hints a seat has had, once it has had any and anyone may know. */
export const hintsUsedBy = (situation: Situation, seat: Seat): number | undefined =>
  isOver(situation) ? situation.hints.get(seat)?.length : undefined;

/** The seats that must decide. */
export const askedAt = ({ match, ending }: Situation): readonly Seat[] =>
  match && !ending ? match.asked() : [];

export const isOver = ({ match, ending }: Situation): boolean =>
  ending !== undefined || match?.result().over === true;
