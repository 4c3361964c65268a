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
import { personAt, seatsHeldBy, type Situation } from './situation.ts';

export interface Advance {
  readonly situation: Situation;
  /** What it adds to the record's `moves`. Like `events`, they hold everyone's secrets. */
  readonly moves: readonly string[];
  readonly events: readonly unknown[];
}

type Entry<Type> = Extract<TableEntry, { type: Type }>;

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
  chosen: new Map(),
  inherited: new Map(),
  absences: new Map(),
  botMoves: new Map(),
  hints: new Map(),
  clocks: NO_CLOCKS,
  abandoning: [],
  timesQueued: new Map(),
});

export function advance(before: Situation, entry: TableEntry): Advance {
  if (entry.type === 'start') return begin(before, entry);
  if (entry.type === 'move') {
    const situation = entry.by ? before : heardFrom(before, entry.seat);
    return play({ ...situation, match: before.match!.clone() }, entry);
  }
  return { situation: arrange(before, entry), moves: [], events: [] };
}

function begin(before: Situation, entry: Entry<'start'>): Advance {
  const match = Match.start(before.box.game, before.lobby.setup);
  const given = before.past?.moves ?? [];
  const history = given.flatMap((move) => match.play(move));
  const started = { ...before, order: entry.order, match, seed: seedAt(before) };
  const { situation, moves, events } = play(started, entry);
  return { situation, moves: [...given, ...moves], events: [...history, ...events] };
}

/** The mover, and those who had to wait for the device while that person held it. */
function waitedFor(situation: Situation, { seat, by }: Entry<'move'>): Seat[] {
  return by ? [seat] : [seat, ...seatsHeldBy(situation, personAt(situation, seat)?.guest.id)];
}

/** Plays on the situation's own match, which nothing else has yet. */
function play(situation: Situation, entry: Entry<'start' | 'move'>): Advance {
  const decision = entry.type === 'move' ? entry : undefined;
  const moves = decision ? [formatEntry(decision.seat, decision.move)] : [];
  moves.push(...entry.chance);
  const events = moves.flatMap((move) => situation.match!.play(move));

  const { botMoves } = situation;
  const fresh = decision ? waitedFor(situation, decision) : [];
  const clocks = wind(situation, { at: entry.at ?? 0, fresh, events, isCaughtUp: !decision?.by });
  const stoodInFor = decision?.by === 'bot' && personAt(situation, decision.seat) && decision.seat;
  const counted = stoodInFor
    ? new Map(botMoves).set(stoodInFor, (botMoves.get(stoodInFor) ?? 0) + 1)
    : botMoves;
  const drawn = situation.drawn + entry.chance.length;
  return { situation: { ...situation, clocks, botMoves: counted, drawn }, moves, events };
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
