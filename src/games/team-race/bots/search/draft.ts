import { moveOf } from '../../moves.ts';
import { teamRace } from '../../rules.ts';
import { charactersFor } from '../../seats.ts';
import type { State } from '../../types.ts';
import { chanceFor } from './chain.ts';
import type { Judge } from './ration.ts';

const isDrafting = ({ options, cast, racers }: State): boolean =>
  options.characters === 'draft' && cast.length < racers.length;

/** The next seat's chance with this character, as if later seats had no abilities. */
export function chanceAs(valuer: Judge, race: State, character: string): number {
  const stack: State['stack'] = [{ type: 'actions', seat: 1, left: race.edition.actions }];
  const cast = [...race.cast, character];
  return chanceFor(cast.length, valuer.contestIn({ ...race, cast, stack }).chances);
}

/** Each seat yet to choose takes what looks best for its team. */
export function finishDraft(valuer: Judge, race: State): void {
  while (isDrafting(race)) {
    const seat = race.cast.length + 1;
    const characters = charactersFor(race, seat);
    const chances = characters.map((character) => chanceAs(valuer, race, character));
    const best = characters[chances.indexOf(Math.max(...chances))];
    teamRace.act(race, seat, moveOf('pick', best), []);
  }
}
