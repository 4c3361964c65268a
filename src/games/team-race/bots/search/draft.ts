import { moveOf } from '../../moves.ts';
import { teamRace } from '../../rules.ts';
import { charactersFor } from '../../seats.ts';
import type { State } from '../../types.ts';
import type { Valuer } from '../value/valuer.ts';
import { chanceFor } from './chain.ts';

const isDrafting = ({ options, cast, racers }: State): boolean =>
  options.characters === 'draft' && cast.length < racers.length;

/** Each seat yet to choose takes what is best for its team, as if later seats had no abilities. */
export function finishDraft(valuer: Valuer, race: State): void {
  const firstTurn: State['stack'] = [{ type: 'actions', seat: 1, left: race.edition.actions }];
  while (isDrafting(race)) {
    const seat = race.cast.length + 1;
    const characters = charactersFor(race, seat);
    const chances = characters.map((character) => {
      const start = { ...race, cast: [...race.cast, character], stack: firstTurn };
      return chanceFor(seat, valuer.contestIn(start).chances);
    });
    const best = characters[chances.indexOf(Math.max(...chances))];
    teamRace.act(race, seat, moveOf('pick', best), []);
  }
}
