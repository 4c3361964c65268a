/** The item with the highest score. Of equals it is the last, since a pass is listed last. */
export const bestOf = <Item>(items: readonly Item[], scores: readonly number[]): Item =>
  items[scores.lastIndexOf(Math.max(...scores))]!;
