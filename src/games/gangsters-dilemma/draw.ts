import { goodsAt, locationsOf } from './city.ts';
import { demandOf } from './demands.ts';
import { GOODS } from './goods.ts';
import type { View } from './types.ts';

const cells = (...values: (string | number)[]): string =>
  values.map((value) => String(value).padStart(7)).join('');

/** The city, the demands and what each seat has, as three small tables. */
export function draw(view: View, names: readonly string[]): string[] {
  const city = locationsOf(view.options).map((location) => {
    const goods = goodsAt(view.options, location).join('/');
    const closed = view.closed.includes(location) ? '  closed' : '';
    return `  ${location}  ${`$${view.cash[location - 1]}`.padStart(4)}  ${goods}${closed}`;
  });
  const demands = view.demands.map((id) => `${id} (${demandOf(view, id).points})`);
  const players = view.players.map(({ score, cash, loot }, index) => {
    const holdings = cells(score, `$${cash}`, ...GOODS.map((good) => loot[good]));
    return `  ${index + 1}${holdings}  ${names[index]}${view.cop === index + 1 ? ' (cop)' : ''}`;
  });
  return [
    `Round ${view.round}`,
    ...city,
    `Demands: ${demands.join(', ')}`,
    '',
    `   ${cells('points', 'cash', ...GOODS)}`,
    ...players,
  ];
}
