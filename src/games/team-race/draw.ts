import { teamOf } from '../../engine/game.ts';
import type { View } from './types.ts';

const cells = (...values: (string | number)[]): string =>
  values.map((value) => String(value).padStart(7)).join('');

/** Where each seat stands and what it has, as a small table. */
export function draw(view: View, names: readonly string[]): string[] {
  const cast = view.cast.map((id) => view.edition.characters[id]!.name ?? id);
  const width = Math.max(9, ...cast.map(({ length }) => length));
  const racers = view.racers.map(({ square, cards, double, clumsy, faceDown }, index) => {
    const notes = [double && 'Double', clumsy && 'Clumsy', faceDown > 0 && `${faceDown} face down`]
      .filter(Boolean)
      .map((note) => ` (${note})`);
    const numbers = cells(teamOf(index + 1, view.options.teams), square, cards);
    const character = (cast[index] ?? '').padEnd(width);
    return `${String(index + 1).padStart(3)}${numbers}  ${character}  ${names[index]}${notes.join('')}`;
  });
  return [
    `Turn ${view.turn}. Deck ${view.deck}, discards ${view.discards.length}.`,
    `   ${cells('team', 'square', 'cards')}`,
    ...racers,
  ];
}
