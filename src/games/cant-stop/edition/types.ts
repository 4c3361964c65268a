export const EDITION_FORMAT = 1;

/** All of the game that is data. It is stored in records, so a field never changes its meaning. */
export interface Edition {
  readonly format: typeof EDITION_FORMAT;
  readonly name?: string;
  /** How many spaces each column has, from 2 to 12. */
  readonly heights: Readonly<Record<number, number>>;
}

/** A state, a view, or anything else that is played with an edition. With none it is the original. */
export interface WithEdition {
  readonly edition?: Edition;
}
