// Pieces that an edition keeps by id, such as characters or demands.
import { without } from '../../engine/editions/merge.ts';

export type Collection<Item> = Readonly<Record<string, Item>>;

/** An id such as `constructor` is a designer's to use. */
export const itemIn = <Item>(items: Collection<Item>, id: string): Item | undefined =>
  Object.hasOwn(items, id) ? items[id] : undefined;

/** One that comes back takes its place in the original, since the order decides what a seed deals. */
export function withItem<Item>(
  original: Collection<Item>,
  items: Collection<Item>,
  id: string,
  item: Item,
): Collection<Item> {
  const next = { ...items, [id]: item };
  return { ...without(original, (_, known) => !Object.hasOwn(next, known)), ...next };
}

/** The first of `new-1`, `new-2` and so on that is free. */
export function freshId(items: Collection<unknown>): { id: string; number: number } {
  let number = 1;
  while (Object.hasOwn(items, `new-${number}`)) number++;
  return { id: `new-${number}`, number };
}
