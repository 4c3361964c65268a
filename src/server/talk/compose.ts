import { randomUUID } from 'node:crypto';
import type { Seat } from '../../engine/game.ts';
import { keyOf, type Guest } from '../../table/entries.ts';
import { refusal } from '../../table/refusals.ts';
import { personAt, seatsHeldBy, type Situation } from '../../table/situation.ts';
import type { Channel, TalkRequest } from '../../table/talk/messages.ts';
import { pawnAt } from '../../table/views/company.ts';
import { StatusError } from '../errors.ts';
import { channelOf, circlesWritten, type Circle } from './circles.ts';
import { speakerOf, type Remark } from './remarks.ts';

const CLOSED_BECAUSE: Record<Channel, string> = {
  table: 'While the game runs, spectators can write only to each other.',
  team: 'A team channel is for a started team game, and a device whose seats are all in one team.',
  spectators: 'The spectators’ channel is for those without a seat, while the game runs.',
};

function circleFor(situation: Situation, guest: Guest, wanted: Channel | undefined): Circle {
  const open = circlesWritten(situation, { guest });
  const circle = open.find((circle) => wanted === undefined || channelOf(circle) === wanted);
  if (!circle) throw new StatusError(403, 'channel-closed', CLOSED_BECAUSE[wanted!]);
  return circle;
}

/** A shared device speaks as its owner unless it names someone else. */
function seatFor(situation: Situation, guest: Guest, named: Seat | undefined): Seat | undefined {
  const seats = seatsHeldBy(situation, guest.id);
  if (named !== undefined && !seats.includes(named)) throw refusal('not-your-seat');
  return named ?? seats.find((seat) => !personAt(situation, seat)!.local);
}

/** Settles who is speaking and who will hear it. */
export function compose(situation: Situation, guest: Guest, request: TalkRequest): Remark {
  const { channel, seat: named, ...content } = request;
  const seat = seatFor(situation, guest, named);
  const person = seat ? personAt(situation, seat)! : { guest };
  return {
    id: randomUUID(),
    at: Date.now(),
    circle: circleFor(situation, guest, channel),
    speaker: speakerOf(person.guest),
    person: keyOf(person),
    pawn: seat && situation.match ? pawnAt(situation, seat) : null,
    content,
  };
}
