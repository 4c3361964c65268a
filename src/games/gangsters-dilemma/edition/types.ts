export const EDITION_FORMAT = 1;

export interface Demand {
  readonly points: number;
  readonly loot: Record<'crate' | 'art' | 'jewel' | 'gin', number>;
  readonly cash: number;
}

/** All of the game that is data. It is stored in records, so a field never changes its meaning. */
export interface Edition {
  readonly format: typeof EDITION_FORMAT;
  readonly name?: string;
  readonly winningScore: number;
  readonly bribe: number;
  /** What a good costs at a market, and what it fetches. */
  readonly prices: { readonly buy: number; readonly sell: number };
  /** One card each, by id. */
  readonly demands: Readonly<Record<string, Demand>>;
}

/** A state, a view, or anything else that is played with an edition. With none it is the original. */
export interface WithEdition {
  readonly edition?: Edition;
}
