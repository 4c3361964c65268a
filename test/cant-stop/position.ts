import { Match } from '../../src/engine/match.ts';
import { cantStop } from '../../src/games/cant-stop/rules.ts';
import { stateOf } from '../../src/games/cant-stop/view.ts';

/** Seat 1's turn in a two-player game. `banked` is its own cones, and `rival` seat 2's. */
export function position({
  banked = {},
  rival = {},
  runners = {},
  claimed = {},
  edition = undefined,
  ...options
} = {}) {
  const state = stateOf({
    options: { columnsToWin: 3, variant: 'standard', ...options },
    banked: [banked, rival],
    runners,
    claimed,
    seat: 1,
    phase: Object.keys(runners).length > 0 ? 'press' : 'start',
    dice: null,
    turn: 1,
    edition,
  });
  const match = new Match(cantStop, state);
  const events = [];
  const play = (...entries) => {
    for (const entry of entries) events.push(...match.play(entry));
    return self;
  };

  const self = {
    match,
    state,
    events,
    roll: (...dice) => play('1: roll', `dice ${dice.join(' ')}`),
    take: (...columns) => play(`1: take ${columns.join(' ')}`),
    stop: () => play('1: stop'),
    legal: () => match.legal(1),
    view: () => match.view(null),
    busted: () => events.at(-1)?.type === 'bust',
  };
  return self;
}
