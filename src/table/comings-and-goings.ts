// What it does to a table when people leave, return, give up or wait for a seat.
import type { Seat } from '../engine/game.ts';
import { outOfTime, wind } from './clocks.ts';
import { keyOf, personIn, type Absence, type Guest, type Lobby } from './entries.ts';
import { endingOf, hasSay } from './outcome.ts';
import {
  guestsPlaying,
  personAt,
  seatsHeldBy,
  settingsKeyOf,
  type Situation,
} from './situation.ts';
import { handedOn } from './tally.ts';

/** Someone who acts has not lost their seat, so an offer of it ends. */
export function heardFrom(situation: Situation, seat: Seat): Situation {
  const { offer } = situation;
  const guestAt = (at: Seat): string | undefined => personAt(situation, at)?.guest.id;
  const isTheirs = offer && guestAt(offer.seat) === guestAt(seat);
  return isTheirs ? { ...situation, offer: undefined } : situation;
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

export function goAway(situation: Situation, seats: readonly Seat[], why: Absence): Situation {
  const absences = new Map(situation.absences);
  for (const seat of seats) absences.set(seat, why);
  // Someone who chose to go has no more say, and their vote goes with them.
  const abandoning = situation.abandoning.filter((guest) =>
    seatsHeldBy(situation, guest).some((seat) => hasSay(absences.get(seat), 0)),
  );
  const after = withEnding({ ...situation, absences, abandoning });
  return after.ending ? after : withHostPlaying(after);
}

export function comeBack(situation: Situation, seats: readonly Seat[], at: number): Situation {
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
export function vote(situation: Situation, guest: string, agrees: boolean): Situation {
  return withEnding({ ...situation, abandoning: agrees ? [...situation.abandoning, guest] : [] });
}

/** The new guest gets all that was on the old one's device, with its settings and its tally. */
export function handOver(situation: Situation, seat: Seat, id: string, at: number): Situation {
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

export function lineUp(situation: Situation, guest: Guest, waits: boolean): Situation {
  const timesQueued = new Map(situation.timesQueued);
  if (waits) timesQueued.set(guest.id, (timesQueued.get(guest.id) ?? 0) + 1);
  return { ...situation, timesQueued, lobby: queue(situation.lobby, guest, waits) };
}

function queue(lobby: Lobby, guest: Guest, waits: boolean): Lobby {
  const others = (lobby.latecomers ?? []).filter(({ id }) => id !== guest.id);
  return { ...lobby, latecomers: waits ? [...others, guest] : others };
}
