// A move, in the rulebook's five steps: modifiers, Stand Firm, the piece, arrivals, resolving.
import { courseOf, navigatorOf, watchersOfArrivals } from '../abilities/roster.ts';
import { aim, announce, NOTHING, type Arrival, type Effect, type Effects } from '../effects.ts';
import type { Event } from '../events.ts';
import { hopOf, type Hop } from '../hop.ts';
import { PASS, STAND_FIRM } from '../moves.ts';
import { areTeammates, seatsFrom } from '../seats.ts';
import { lastPlaceOf, rowOf, squareAbove, squareAt } from '../track.ts';
import type { State } from '../types.ts';
import { racerAt, WAIT, win, type Steps } from './steps.ts';
import { ANYONE, inTurnOrder, modified, triggerOf, triggers, unlessReplaced } from './triggers.ts';

export const MOVE_CAP = 500;

export const MOVING_STEPS: Steps<
  'aim' | 'respond' | 'standFirm' | 'leap' | 'go' | 'resolve' | 'shift'
> = {
  aim: {
    run(race, { hop }, events) {
      const isTargeted = hop.source === 'targeted';
      let distance = modified(race, hop.seat, 'beingMoved', hop, hop.distance, events);
      if (isTargeted) distance = modified(race, hop.by, 'aiming', hop, distance, events);
      const aimed = distance === hop.distance ? hop : { ...hop, distance };
      if (!isTargeted) return go(race, aimed, events);
      return unlessReplaced(race, hop.by, 'boost', aimed, [{ type: 'respond', hop: aimed }]);
    },
  },

  respond: {
    run(race, { hop }, events) {
      if (hop.unstoppable || areTeammates(race, hop.by, hop.seat)) return go(race, hop, events);
      const otherwise = unlessReplaced(race, ANYONE, 'cover', hop, [{ type: 'go', hop }]);
      return [{ type: 'standFirm', seat: hop.seat, hop, otherwise }];
    },
  },

  standFirm: {
    // Anyone who holds a card is asked, or the question would show who has a Stand Firm.
    run: (race, { seat, otherwise }) => (racerAt(race, seat).hand.length > 0 ? WAIT : otherwise),
    legal: (race, { seat }) =>
      racerAt(race, seat).hand.includes('stand-firm') ? [STAND_FIRM, PASS] : [PASS],
    answered(_race, { seat, hop, otherwise }, { verb }) {
      if (verb === 'pass') return otherwise;
      return [
        { type: 'play', seat, card: 'stand-firm', target: undefined },
        announce({ type: 'cancel', seat, hop }),
        { type: 'clear', seat, cards: ['stand-firm'] },
      ];
    },
  },

  leap: {
    run(race, { seat, rows, hop }, events) {
      const { track } = race.edition;
      const { place } = racerAt(race, seat);
      const from = squareAt(track, place);
      // A chain may have brought the piece lower since it chose to drop.
      const to =
        rows === 'start'
          ? 1
          : (squareAbove(track, from, Math.max(rows, -rowOf(track, from))) ?? from);
      const isHomeward = place > track.length;
      return go(
        race,
        { ...hop, distance: isHomeward && rows !== 'start' ? from - to : to - place },
        events,
      );
    },
  },

  go: { run: (race, { hop }, events) => go(race, hop, events) },

  resolve: {
    run(race, { seat, hops }, events) {
      const { track } = race.edition;
      const racer = racerAt(race, seat);
      if (racer.hops !== hops) return NOTHING;
      const square = squareAt(track, racer.place);
      const marks = track.marks[square];
      const shift: Effects = track.shifts[square] ? [{ type: 'shift', seat, hops }] : NOTHING;
      if (!marks) return shift;
      const count = modified(race, seat, 'marks', null, marks, events);
      const usual: Effects = [{ type: 'draw', seat, count, cause: 'marks' }, ...shift];
      return unlessReplaced(race, seat, 'resolving', { marks }, usual);
    },
  },

  shift: {
    run(race, { seat, hops }) {
      const { track, shiftsResolve: resolves = false } = race.edition;
      const racer = racerAt(race, seat);
      if (racer.hops !== hops) return NOTHING;
      const shift = track.shifts[squareAt(track, racer.place)]!;
      return [aim(hopOf(seat, 'shift', seat, shift, { source: 'ground', resolves }))];
    },
  },
};

function go(race: State, hop: Hop, events: Event[]): Effects {
  if (race.movesThisTurn++ === MOVE_CAP) return abandonTurn(race, events);
  const { seat, distance, source, by, cause, resolves, leaps } = hop;
  const { track, exactFinish } = race.edition;
  const racer = racerAt(race, seat);
  const { turnsRound, laps } = courseOf(race, seat);

  const from = racer.place;
  const hasTurned = turnsRound && from >= track.length;
  const end = lastPlaceOf(track, turnsRound);
  const bounce = exactFinish && !laps ? Math.max(0, from + distance - end) : 0;
  const reached = Math.min(from + distance, end) - bounce;
  const to = Math.max(reached, hasTurned || (turnsRound && bounce > 0) ? track.length : 1);
  racer.place = to;
  const squares = [squareAt(track, from), squareAt(track, to)] as const;
  // Field by field, since a spread is slow and this is the commonest event.
  events.push({ type: 'move', seat, from, to, squares, distance, source, by, cause, leaps });
  if (turnsRound && !hasTurned && to >= track.length) {
    const { ability } = navigatorOf(race, seat)!;
    events.push({ type: 'ability', seat, ability }, { type: 'turnRound', seat });
  }
  if (to === end && !laps) return win(race, seat, events);

  if (squares[0] === squares[1]) {
    // A shift that goes nowhere would set itself off for ever.
    return resolves && source !== 'ground'
      ? [{ type: 'resolve', seat, hops: racer.hops }]
      : NOTHING;
  }
  const arrival: Arrival = { seat, from, to, source, hops: ++racer.hops };
  const effects = arrivalTriggers(race, arrival);
  if (resolves) effects.push({ type: 'resolve', seat, hops: racer.hops });
  for (const trigger of triggers(race, seat, 'rest', arrival)) effects.push(trigger);
  return effects;
}

function arrivalTriggers(race: State, arrival: Arrival): Effect[] {
  const effects: Effect[] = [];
  for (const power of inTurnOrder(race, watchersOfArrivals(race))) {
    const { seat, hooks } = power;
    const isOwn = seat === arrival.seat;
    if (hooks.arrival && isOwn) effects.push(triggerOf(power, 'arrival', arrival));
    if (hooks.anyArrival) effects.push(triggerOf(power, 'anyArrival', arrival));
    if (!hooks.meeting) continue;
    for (const other of isOwn ? seatsFrom(race, race.active) : [arrival.seat]) {
      const meeting = { seat: arrival.seat, hops: arrival.hops, other };
      if (other !== seat) effects.push(triggerOf(power, 'meeting', meeting));
    }
  }
  return effects;
}

function abandonTurn(race: State, events: Event[]): Effects {
  const seat = race.active;
  race.stack = [];
  events.push({ type: 'moveCap', seat });
  return [
    { type: 'clear', seat, cards: [...race.played] },
    { type: 'nextTurn', seat },
  ];
}
