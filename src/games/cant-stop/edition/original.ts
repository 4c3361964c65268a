import type { Edition, WithEdition } from './types.ts';

/** A table or record that names no edition means this one, so it never changes. */
export const ORIGINAL: Edition = {
  format: 1,
  heights: { 2: 3, 3: 5, 4: 7, 5: 9, 6: 11, 7: 13, 8: 11, 9: 9, 10: 7, 11: 5, 12: 3 },
};

export const editionOf = ({ edition = ORIGINAL }: WithEdition): Edition => edition;
