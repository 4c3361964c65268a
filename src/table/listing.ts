// What lists need to know of a table, so that they never have to replay it.
import type { Options, Seat } from '../engine/game.ts';
import { awaitedSeats } from './due.ts';
import { editionAt } from './edition.ts';
import { botIn, keyOf, personIn, type Absence, type Clock, type Guest } from './entries.ts';
import { countsAsWin, isDrawn } from './outcome.ts';
import {
  askedAt,
  hintsUsedBy,
  isOver,
  occupantOf,
  personAt,
  seatsAt,
  type Ending,
  type Situation,
} from './situation.ts';
import { pawnAt } from './views/company.ts';

interface ListedPlayer {
  /** A person's name, or a bot's id. */
  readonly name: string;
  /** The same for one person at every table. A bot has none. */
  readonly key?: string;
  /** Team-mates share one. */
  readonly pawn: number;
  /** Set for a person whom the game asks, which everyone may know. */
  readonly asked?: boolean;
  /** Why a bot plays this person's seat, while it does. */
  readonly absence?: Absence;
  readonly won?: boolean;
  /** How many moves a bot made for them. Like `won`, it is set once the game is over. */
  readonly botMoves?: number;
  /** How many hints they had, if any. It too is set once the game is over. */
  readonly hints?: number;
}

interface Listed {
  readonly game: string;
  readonly options: Options;
  /** A lobby has `moved` when its group has switched to another game. */
  readonly stage: 'lobby' | 'moved' | 'playing' | 'over';
  readonly clock?: Clock;
  readonly freeSeats: number;
  /** Set if the game starts from a position, whose past is known. */
  readonly fromPosition?: boolean;
  /** Set if the game is not played in its original edition. */
  readonly otherEdition?: boolean;
  readonly ending?: Ending;
  /** Set if the rules ended the game with no winner. */
  readonly drawn?: boolean;
  /** Over all seats, once the game is over. */
  readonly turns?: number;
}

/** It is stored, so a change to its shape needs a migration. */
export interface Listing extends Listed {
  readonly players: readonly (ListedPlayer & { readonly guest?: string })[];
  /** The ids of the guests whom the table waits for. Others may know only whom the game asks. */
  readonly awaited: readonly string[];
}

export interface ListedTable {
  readonly id: string;
  readonly listing: Listing;
  /** When the listing last changed, in milliseconds since 1970. */
  readonly changedAt: number;
  readonly dueAt: number | undefined;
}

/** A listing as one of its guests may see it. */
export interface TableSummary extends Listed {
  readonly id: string;
  readonly changedAt: number;
  /** `you` is the guest, and `local` someone who shares their device. */
  readonly players: readonly (ListedPlayer & { readonly you: boolean; readonly local: boolean })[];
  readonly isWaitingForYou: boolean;
  /** Until the first clock runs out, while the table waits for the guest. */
  readonly msLeft?: number;
}

function stageOf(situation: Situation): Listed['stage'] {
  if (situation.match) return isOver(situation) ? 'over' : 'playing';
  return situation.next ? 'moved' : 'lobby';
}

/** A lobby waits for those who are expected, and once all have come, for its host. */
function awaitedInLobby({ lobby, next }: Situation): string[] {
  const expected = lobby.chairs.map(personIn).filter((person) => person?.expected);
  if (next) return [];
  if (expected.length > 0) return expected.map((person) => person!.guest.id);
  return lobby.host && !lobby.chairs.includes(null) && !lobby.startsItself ? [lobby.host] : [];
}

function playerAt(situation: Situation, seat: Seat, isEnded: boolean): Listing['players'][number] {
  const occupant = occupantOf(situation, seat);
  const person = personIn(occupant);
  return {
    name: person?.guest.name ?? botIn(occupant)!,
    key: person && keyOf(person),
    guest: person?.guest.id,
    pawn: pawnAt(situation, seat),
    asked: (person && askedAt(situation).includes(seat)) || undefined,
    absence: situation.absences.get(seat),
    won: isEnded ? countsAsWin(situation, seat) : undefined,
    botMoves: isEnded ? situation.botMoves.get(seat) : undefined,
    hints: hintsUsedBy(situation, seat),
  };
}

const isFirst = <Item>(item: Item, index: number, all: readonly Item[]): boolean =>
  all.indexOf(item) === index;

export function listingOf(situation: Situation): Listing {
  const { box, lobby, match, ending } = situation;
  const stage = stageOf(situation);
  const isEnded = stage === 'over';
  const players = seatsAt(situation)
    .filter((seat) => occupantOf(situation, seat))
    .map((seat) => playerAt(situation, seat, isEnded));
  const awaited = match
    ? awaitedSeats(situation).map((seat) => personAt(situation, seat)!.guest.id)
    : awaitedInLobby(situation);
  return {
    game: box.game.id,
    options: lobby.setup.options,
    stage,
    clock: lobby.clock ?? undefined,
    freeSeats: lobby.chairs.length - players.length,
    fromPosition: situation.past && true,
    otherEdition: editionAt(situation) && true,
    players,
    awaited: awaited.filter(isFirst),
    ending,
    turns: isEnded ? box.game.turns(match!.state) : undefined,
    drawn: isDrawn(situation) || undefined,
  };
}

export const guestsIn = ({ players }: Listing): string[] =>
  players
    .map(({ guest }) => guest)
    .filter((guest) => guest !== undefined)
    .filter(isFirst);

export function summaryFor(table: ListedTable, viewer: Guest, now: number): TableSummary {
  const { id, changedAt, dueAt } = table;
  const { awaited, players, ...listed } = table.listing;
  const isWaitingForYou = awaited.includes(viewer.id);
  return {
    ...listed,
    id,
    changedAt,
    players: players.map(({ guest, ...player }) => ({
      ...player,
      you: player.key === viewer.id,
      local: guest === viewer.id && player.key !== viewer.id,
    })),
    isWaitingForYou,
    ...(isWaitingForYou && dueAt ? { msLeft: Math.max(0, dueAt - now) } : {}),
  };
}
