// A round as its events tell it. The screen has reached the last of them.
import type { Seat } from '../../../engine/game.ts';
import type { Room } from '../interrogation.ts';
import type { Answer, Event, EventType } from '../types.ts';

export const ofType = <Type extends EventType>(
  events: readonly Event[],
  type: Type,
): Event<Type>[] => events.filter((event): event is Event<Type> => event.type === type);

/** The events of the round under way. The streets are empty again after the clean-up. */
export const tonight = (events: readonly Event[]): readonly Event[] =>
  events.slice(events.findLastIndex(({ type }) => type === 'cleanUp') + 1);

/** The events of the last round to have finished, if one has. */
export function lastNight(events: readonly Event[]): readonly Event[] | undefined {
  const end = events.findLastIndex(({ type }) => type === 'cleanUp');
  return end < 0 ? undefined : tonight(events.slice(0, end));
}

export const isSecret = ({ type }: Event): boolean => type === 'plan' || type === 'answer';

const BEFORE_REVEAL: readonly EventType[] = ['cop', 'demand', 'round', 'plan'];

export const isBeforeReveal = (night: readonly Event[]): boolean =>
  night.every(({ type }) => BEFORE_REVEAL.includes(type));

export const bustOf = (
  night: readonly Event[],
  seat: Seat | undefined,
): Event<'bust'> | undefined => ofType(night, 'bust').find((bust) => bust.seat === seat);

export interface OpenRoom extends Room {
  /** One for each of its seats, once they are out. */
  readonly answers?: readonly Answer[];
}

export const roomsIn = (night: readonly Event[]): OpenRoom[] =>
  ofType(night, 'interrogation').map(({ location, seats }) => ({
    location,
    seats,
    answers: ofType(night, 'statements').find((heard) => heard.location === location)?.answers,
  }));

export const roomOf = (rooms: readonly OpenRoom[], seat: Seat | undefined): OpenRoom | undefined =>
  rooms.find(({ seats }) => seats.some((suspect) => suspect === seat));

/** What a suspect's fellows answered, once that is out. */
export const saidByOthers = ({ seats, answers }: OpenRoom, seat: Seat): Answer[] | undefined =>
  answers?.toSpliced(seats.indexOf(seat), 1);

const UNDER_THE_LAMP: readonly (EventType | undefined)[] = [
  'interrogation',
  'answer',
  'statements',
];

/** The interrogations to show now. A suspect sees only their own. */
export function roomsOnStage(night: readonly Event[], viewer: Seat | undefined): OpenRoom[] {
  if (!UNDER_THE_LAMP.includes(night.at(-1)?.type)) return [];
  const rooms = roomsIn(night);
  const own = roomOf(rooms, viewer);
  return own ? [own] : rooms;
}
