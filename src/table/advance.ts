// What each entry does to a table. Commands have checked it, so nothing here refuses.
import { isSame } from '../engine/editions/same.ts';
import type { GameBox } from '../engine/game-box.ts';
import type { Seat } from '../engine/game.ts';
import { formatEntry, Match } from '../engine/match.ts';
import { readSetup } from '../engine/setup.ts';
import { NO_CLOCKS, resume, wind } from './clocks.ts';
import { comeBack, goAway, handOver, heardFrom, lineUp, vote } from './comings-and-goings.ts';
import { seedAt } from './dice.ts';
import { lobbyAfter } from './edition.ts';
import type { Lobby, Opening, TableEntry } from './entries.ts';
import { draftOf, personAt, seatsHeldBy, type Situation } from './situation.ts';

export interface Advance {
  readonly situation: Situation;
  /** What it adds to the record's `moves`. Like `events`, they hold everyone's secrets. */
  readonly moves: readonly string[];
  readonly events: readonly unknown[];
}

type Entry<Type> = Extract<TableEntry, { type: Type }>;

/** A move's entry, with the game as that entry leaves it. */
export interface PlayedMove {
  readonly entry: Entry<'move'>;
  readonly match: Match;
  readonly events: readonly unknown[];
}

const NONE: ReadonlyMap<never, never> = new Map<never, never>();

/** Read again, so that an option added since it was stored gets its default. */
function upToDate({ game }: GameBox, lobby: Lobby): Lobby {
  // Tables share the game's own copy of the original, which is then quick to recognise at each move.
  const edition = isSame(lobby.setup.edition, game.edition) ? game.edition : lobby.setup.edition;
  return { ...lobby, setup: readSetup(game, { ...lobby.setup, edition }) };
}

export const opening = (box: GameBox, { lobby, secret, past }: Opening): Situation => ({
  box,
  lobby: upToDate(box, lobby),
  past,
  secret,
  drawn: 0,
  order: [],
  chosen: NONE,
  inherited: NONE,
  absences: NONE,
  botMoves: NONE,
  hints: NONE,
  clocks: NO_CLOCKS,
  abandoning: [],
  timesQueued: NONE,
});

export function advance(before: Situation, entry: TableEntry): Advance {
  if (entry.type === 'start') return begin(before, entry);
  if (entry.type !== 'move') return { situation: arrange(before, entry), moves: [], events: [] };
  const match = before.match!.clone();
  const events = match.decide(entry.seat, entry.move);
  for (const outcome of entry.chance) events.push(...match.play(outcome));
  return afterMove(before, entry, { match, events });
}

/** The same as `advance`, without playing the move again. */
export function afterMove(
  before: Situation,
  entry: Entry<'move'>,
  { match, events }: Omit<PlayedMove, 'entry'>,
): Advance {
  const { seat, by, chance, at = 0 } = entry;
  const situation = draftOf(by ? before : heardFrom(before, seat));
  situation.match = match;
  situation.drawn += chance.length;
  if (by === 'bot' && personAt(before, seat)) {
    situation.botMoves = new Map(before.botMoves).set(seat, (before.botMoves.get(seat) ?? 0) + 1);
  }
  if (situation.lobby.clock) {
    const fresh = waitedFor(situation, entry);
    situation.clocks = wind(situation, { at, fresh, events, isCaughtUp: !by });
  }
  return { situation, moves: [formatEntry(seat, entry.move), ...chance], events };
}

function begin(before: Situation, { order, chance, at = 0 }: Entry<'start'>): Advance {
  const match = Match.start(before.box.game, before.lobby.setup);
  const given = before.past?.moves ?? [];
  const history = given.flatMap((move) => match.play(move));
  const events = chance.flatMap((outcome) => match.play(outcome));
  const started = { ...before, order, match, seed: seedAt(before), drawn: chance.length };
  const clocks = wind(started, { at, fresh: [], events, isCaughtUp: true });
  return {
    situation: { ...started, clocks },
    moves: [...given, ...chance],
    events: [...history, ...events],
  };
}

/** The mover, and those who had to wait for the device while that person held it. */
function waitedFor(situation: Situation, { seat, by }: Entry<'move'>): Seat[] {
  return by ? [seat] : [seat, ...seatsHeldBy(situation, personAt(situation, seat)?.guest.id)];
}

function arrange(
  situation: Situation,
  entry: Exclude<TableEntry, Entry<'start' | 'move'>>,
): Situation {
  const { box, lobby, clocks, hints } = situation;
  const at = entry.at ?? 0;
  switch (entry.type) {
    case 'lobby':
      return { ...situation, lobby: upToDate(box, lobbyAfter(entry, lobby)) };
    case 'hint': {
      const prompts = [...(hints.get(entry.seat) ?? []), entry.prompt];
      return { ...situation, hints: new Map(hints).set(entry.seat, prompts) };
    }
    case 'rematch':
      return { ...situation, next: { table: entry.table, game: entry.game ?? box.game.id } };
    case 'away':
      return goAway(situation, entry.seats, entry.why);
    case 'back':
      return comeBack(heardFrom(situation, entry.seats[0]!), entry.seats, at);
    case 'pause':
      return {
        ...situation,
        clocks: entry.paused ? { ...clocks, pausedAt: at } : resume(clocks, at),
      };
    case 'abandon':
      return vote(situation, entry.guest, entry.agrees);
    case 'host':
      return { ...situation, lobby: { ...lobby, host: entry.guest } };
    case 'offer':
      return { ...situation, offer: entry.offer };
    case 'handover':
      return handOver(situation, entry.seat, entry.guest, at);
    case 'latecomer':
      return lineUp(situation, entry.guest, entry.waits);
    default:
      throw new Error('A later version of Parlour wrote this table.');
  }
}
