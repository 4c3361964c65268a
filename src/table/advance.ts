// What each entry does to a table. Commands have checked it, so nothing here refuses.
import type { GameBox } from '../engine/game-box.ts';
import type { Seat } from '../engine/game.ts';
import { formatEntry, Match } from '../engine/match.ts';
import { readSetup } from '../engine/setup.ts';
import { NO_CLOCKS, outOfTime, resume, wind } from './clocks.ts';
import {
  keyOf,
  personIn,
  type Absence,
  type Guest,
  type Lobby,
  type TableEntry,
} from './entries.ts';
import { endingOf, hasSay } from './outcome.ts';
import {
  guestsPlaying,
  personAt,
  seatsHeldBy,
  settingsKeyOf,
  type Situation,
} from './situation.ts';
import { handedOn } from './tally.ts';

export interface Advance {
  readonly situation: Situation;
  /** What it adds to the record's `moves`. Like `events`, they hold everyone's secrets. */
  readonly moves: readonly string[];
  readonly events: readonly unknown[];
}

type Entry<Type> = Extract<TableEntry, { type: Type }>;

/** Read again, so that an option added since it was stored gets its default. */
const upToDate = (box: GameBox, lobby: Lobby): Lobby => ({
  ...lobby,
  setup: readSetup(box.game, lobby.setup),
});

export const opening = (box: GameBox, lobby: Lobby): Situation => ({
  box,
  lobby: upToDate(box, lobby),
  order: [],
  chosen: new Map(),
  inherited: new Map(),
  absences: new Map(),
  botMoves: new Map(),
  clocks: NO_CLOCKS,
  abandoning: [],
  timesQueued: new Map(),
});

export function advance(before: Situation, entry: TableEntry): Advance {
  if (entry.type === 'start') {
    const match = Match.start(before.box.game, before.lobby.setup);
    return play({ ...before, order: entry.order, match }, entry);
  }
  if (entry.type === 'move') {
    const situation = entry.by ? before : heardFrom(before, entry.seat);
    return play({ ...situation, match: before.match!.clone() }, entry);
  }
  return { situation: arrange(before, entry), moves: [], events: [] };
}

/** Someone who acts has not lost their seat, so an offer of it ends. */
function heardFrom(situation: Situation, seat: Seat): Situation {
  const { offer } = situation;
  const guestAt = (at: Seat): string | undefined => personAt(situation, at)?.guest.id;
  const isTheirs = offer && guestAt(offer.seat) === guestAt(seat);
  return isTheirs ? { ...situation, offer: undefined } : situation;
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
  return { situation: { ...situation, clocks, botMoves: counted }, moves, events };
}

function arrange(
  situation: Situation,
  entry: Exclude<TableEntry, Entry<'start' | 'move'>>,
): Situation {
  const { box, lobby, clocks } = situation;
  const at = entry.at ?? 0;
  switch (entry.type) {
    case 'lobby':
      return { ...situation, lobby: upToDate(box, entry.lobby) };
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
      return vote(situation, entry);
    case 'host':
      return { ...situation, lobby: { ...lobby, host: entry.guest } };
    case 'offer':
      return { ...situation, offer: entry.offer };
    case 'handover':
      return handOver(situation, entry.seat, entry.guest, at);
    case 'latecomer':
      return lineUp(situation, entry);
    default:
      throw new Error('A later version of Parlour wrote this table.');
  }
}

/** A host whose seat a bot plays hands the role to someone who is playing. */
function withHostPlaying(situation: Situation): Situation {
  const { lobby } = situation;
  const playing = guestsPlaying(situation);
  if (playing.length === 0 || playing.includes(lobby.host!)) return situation;
  return { ...situation, lobby: { ...lobby, host: playing[0]! } };
}

const withEnding = (situation: Situation): Situation => ({
  ...situation,
  ending: endingOf(situation),
});

function goAway(situation: Situation, seats: readonly Seat[], why: Absence): Situation {
  const absences = new Map(situation.absences);
  for (const seat of seats) absences.set(seat, why);
  // Someone who chose to go has no more say, and their vote goes with them.
  const abandoning = situation.abandoning.filter((guest) =>
    seatsHeldBy(situation, guest).some((seat) => hasSay(absences.get(seat), 0)),
  );
  const after = withEnding({ ...situation, absences, abandoning });
  return after.ending ? after : withHostPlaying(after);
}

function comeBack(situation: Situation, seats: readonly Seat[], at: number): Situation {
  const absences = new Map(situation.absences);
  for (const seat of seats) if (absences.get(seat) !== 'resigned') absences.delete(seat);
  // Leaving and coming straight back must not buy time.
  const late = outOfTime(situation, at);
  const fresh = seats.filter(
    (seat) => situation.absences.get(seat) !== 'left' || late.includes(seat),
  );
  const clocks = wind(situation, { at, fresh, events: [], isCaughtUp: false });
  return withHostPlaying({ ...situation, absences, clocks });
}

/** One "no" ends the vote. */
function vote(situation: Situation, { guest, agrees }: Entry<'abandon'>): Situation {
  return withEnding({ ...situation, abandoning: agrees ? [...situation.abandoning, guest] : [] });
}

/** The new guest gets all that was on the old one's device, with its settings and its tally. */
function handOver(situation: Situation, seat: Seat, id: string, at: number): Situation {
  const old = personAt(situation, seat)!.guest.id;
  const lobby = queue(situation.lobby, { id, name: '' }, false);
  const inherited = new Map(situation.inherited);
  const chairs = lobby.chairs.map((chair) => {
    const person = personIn(chair);
    if (person?.guest.id !== old) return chair;
    const heir = { ...person, guest: { ...person.guest, id } };
    inherited.set(keyOf(heir), settingsKeyOf(situation, person));
    return heir;
  });
  const tally = lobby.tally && handedOn(lobby.tally, old, id);
  const host = lobby.host === old ? id : lobby.host;
  const abandoning = situation.abandoning.filter((guest) => guest !== old);
  const after = { ...situation, lobby: { ...lobby, chairs, tally, host }, abandoning, inherited };
  return comeBack({ ...after, offer: undefined }, seatsHeldBy(situation, old), at);
}

function lineUp(situation: Situation, { guest, waits }: Entry<'latecomer'>): Situation {
  const timesQueued = new Map(situation.timesQueued);
  if (waits) timesQueued.set(guest.id, (timesQueued.get(guest.id) ?? 0) + 1);
  return { ...situation, timesQueued, lobby: queue(situation.lobby, guest, waits) };
}

function queue(lobby: Lobby, guest: Guest, waits: boolean): Lobby {
  const others = (lobby.latecomers ?? []).filter(({ id }) => id !== guest.id);
  return { ...lobby, latecomers: waits ? [...others, guest] : others };
}
