/** Returns a whole number from 0 to `limit - 1`, each equally likely. */
export type Random = (limit: number) => number;

export const pick = <Item>(items: readonly Item[], random: Random): Item =>
  items[random(items.length)]!;

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const bag = [...items];
  return items.flatMap(() => bag.splice(random(bag.length), 1));
}
