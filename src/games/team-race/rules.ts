import { seatsOf, type Game, type Seat } from '../../engine/game.ts';
import { deckOf } from './cards.ts';
import { ORIGINAL } from './edition/original.ts';
import type { Edition } from './edition/types.ts';
import type { Effect } from './effects.ts';
import { moveNotation, outcomeNotation } from './notation.ts';
import { lackIn, playerCounts, teammatesOf } from './seats.ts';
import { run, stepFor } from './stack/run.ts';
import type { State, TeamRace } from './types.ts';
import { clone, openViewOf, sample, seen, viewOf } from './view.ts';

/** Every effect that waits is some seat's. */
const waitingIn = (race: State): Effect & { seat: Seat } =>
  race.stack[race.stack.length - 1] as Effect & { seat: Seat };

export const teamRace: Game<TeamRace> = {
  id: 'team-race',
  rules: 1,
  options: { teams: [2, 3, 4], characters: ['random', 'draft'], fun: [false, true] },
  moves: moveNotation,
  outcomes: outcomeNotation,
  edition: ORIGINAL,

  playerCounts,
  lacks: ({ players, options, edition = ORIGINAL }) => lackIn(edition as Edition, players, options),
  teams: (options) => options.teams,

  setup({ players, options, edition: given = ORIGINAL }) {
    const edition = given as Edition;
    const seats = seatsOf(players);
    const race = clone({
      options,
      cast: [],
      racers: seats.map(() => ({
        place: 1,
        hops: 0,
        double: null,
        clumsy: null,
        hand: [],
        faceDown: [],
      })),
      deck: deckOf(edition.deck),
      discards: [],
      played: [],
      turn: 0,
      active: 1,
      handedTo: null,
      movesThisTurn: 0,
      spent: [],
      stack: [],
      winner: null,
      edition,
    });
    const count = edition.startingHand;
    const opening: Effect[] = [
      ...seats.map((seat): Effect => ({ type: 'cast', seat })),
      ...seats.map((seat): Effect => ({ type: 'take', seat, count, cause: 'deal' })),
      { type: 'turn', seat: 1 },
    ];
    run(race, opening, []);
    return race;
  },

  clone,

  next(race) {
    if (race.winner !== null) return { type: 'over', winners: teammatesOf(race, race.winner) };
    const effect = waitingIn(race);
    const bag = stepFor(effect).bag?.(race, effect);
    return bag ? { type: 'chance', bag } : { type: 'decide', seats: [effect.seat] };
  },

  legal(race, seat) {
    if (race.winner !== null) return [];
    const effect = waitingIn(race);
    const step = stepFor(effect);
    return effect.seat !== seat || step.bag?.(race, effect) ? [] : step.legal!(race, effect);
  },

  act(race, _seat, move, events) {
    const effect = race.stack.pop()!;
    run(race, stepFor(effect).answered!(race, effect, move, events), events);
  },

  resolve(race, outcome, events) {
    const effect = race.stack.pop()!;
    run(race, stepFor(effect).drawn!(race, effect, outcome, events), events);
  },

  view: viewOf,
  openView: openViewOf,
  seen,
  sample,

  turns: (race) => race.turn,

  countAs(event) {
    if (event.type === 'ability') return event.ability;
    if (event.type === 'play') return event.card;
    return event.type === 'moveCap' ? 'move-cap' : undefined;
  },
};
