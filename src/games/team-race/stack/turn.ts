// The order of play: characters, then turns of Clumsy, start, actions, roll and end.
import type { Seat } from '../../../engine/game.ts';
import { Owner } from '../abilities/owner.ts';
import { aim, NOTHING, type Effect, type Effects } from '../effects.ts';
import type { Event } from '../events.ts';
import { hopOf } from '../hop.ts';
import { moveOf, PASS, ROLL } from '../moves.ts';
import { charactersFor, seatAfter } from '../seats.ts';
import { squareAt } from '../track.ts';
import type { State } from '../types.ts';
import { actionsOpenTo, curesOpenTo, effectsOfAction, replacesRoll } from './actions.ts';
import { racerAt, WAIT, type Steps } from './steps.ts';
import { ANYONE, triggers, unlessReplaced } from './triggers.ts';

export const FACES: readonly number[] = Object.freeze([1, 2, 3, 4, 5, 6]);
const FORWARD_ROLLS_OF_A_DOUBLE = 2;

function cast(race: State, seat: Seat, character: string, events: Event[]): Effects {
  race.cast = [...race.cast, character];
  events.push({ type: 'cast', seat, character });
  return NOTHING;
}

export const TURN_STEPS: Steps<
  | 'cast'
  | 'turn'
  | 'clumsy'
  | 'skip'
  | 'begin'
  | 'actions'
  | 'rollStep'
  | 'die'
  | 'handOver'
  | 'nextTurn'
> = {
  cast: {
    run: () => WAIT,
    bag: (race, { seat }) =>
      race.options.characters === 'random' ? charactersFor(race, seat) : undefined,
    drawn: (race, { seat }, character, events) => cast(race, seat, character as string, events),
    legal: (race, { seat }) => charactersFor(race, seat).map((id) => moveOf('pick', id)),
    answered: (race, { seat }, { name }, events) => cast(race, seat, name!, events),
  },

  turn: {
    run(race, { seat }, events) {
      race.turn++;
      race.active = seat;
      race.handedTo = null;
      race.movesThisTurn = 0;
      race.spent = [];
      events.push({ type: 'turn', seat, turn: race.turn });
      return [
        { type: racerAt(race, seat).clumsy ? 'clumsy' : 'begin', seat },
        { type: 'nextTurn', seat },
      ];
    },
  },

  clumsy: {
    run: (race, { seat }) =>
      racerAt(race, seat).hand.length > 0 ? WAIT : [{ type: 'skip', seat }],
    legal: (race, { seat }) => [...curesOpenTo(race, seat), PASS],
    answered: (race, { seat }, move) =>
      move.verb === 'pass'
        ? [{ type: 'skip', seat }]
        : [...effectsOfAction(race, seat, move), { type: 'begin', seat }],
  },

  skip: {
    run(_race, { seat }, events) {
      events.push({ type: 'skip', seat });
      return [{ type: 'lift', seat, token: 'clumsy', isUsedUp: true }];
    },
  },

  begin: {
    run: (race, { seat }) => [
      ...triggers(race, seat, 'start', null),
      { type: 'actions', seat, left: race.edition.actions },
      ...triggers(race, seat, 'end', null),
      ...triggers(race, ANYONE, 'turnEnded', { seat }),
    ],
  },

  // It is asked even with nothing to play, and ends with the roll.
  actions: {
    run: (race) => (race.handedTo === null ? WAIT : NOTHING),
    legal(race, { seat, left }) {
      const moves = actionsOpenTo(race, seat, left);
      moves.push(ROLL);
      return moves;
    },
    answered(race, { seat, left }, move) {
      if (move.verb === 'roll') {
        const forwardRolls = racerAt(race, seat).double ? FORWARD_ROLLS_OF_A_DOUBLE : 1;
        return [{ type: 'rollStep', seat, forwardRolls }];
      }
      const effects = effectsOfAction(race, seat, move);
      if (replacesRoll(race, seat, move)) return effects;
      return [...effects, { type: 'actions', seat, left: left - 1 }];
    },
  },

  rollStep: {
    run(race, { seat, forwardRolls }) {
      const forward: Effect = { type: 'die', seat, purpose: 'forward' };
      const effects: Effect[] = [forward];
      for (let roll = 1; roll < forwardRolls; roll++) {
        effects.push({ type: 'die', seat, purpose: 'backward' }, forward);
      }
      if (!racerAt(race, seat).double) return effects;
      return [{ type: 'lift', seat, token: 'double', isUsedUp: true }, ...effects];
    },
  },

  die: {
    run: () => WAIT,
    bag: () => FACES,
    drawn(race, { seat, purpose }, outcome, events) {
      const face = outcome as number;
      events.push({ type: 'roll', seat, face, purpose });
      const moveBy = (distance: number): Effects => [
        aim(hopOf(seat, 'die', seat, distance, { source: 'die' })),
      ];
      if (purpose === 'backward') return moveBy(-face);
      if (purpose !== 'forward') return [new Owner(race, seat, purpose).followUp(face)];
      const roll = { face, from: squareAt(race.edition.track, racerAt(race, seat).place) };
      return [
        ...unlessReplaced(race, seat, 'roll', roll, moveBy(face)),
        ...triggers(race, seat, 'afterRoll', roll),
      ];
    },
  },

  handOver: {
    run(race, { seat }) {
      race.handedTo = seat;
      return NOTHING;
    },
  },

  nextTurn: {
    run: (race, { seat }) => [{ type: 'turn', seat: race.handedTo ?? seatAfter(race, seat) }],
  },
};
