import type { Demand, Edition, WithEdition } from './types.ts';

const demand = (points: number, loot: Partial<Demand['loot']>, cash = 0): Demand => ({
  points,
  loot: { crate: 0, art: 0, jewel: 0, gin: 0, ...loot },
  cash,
});

/** A table or record that names no edition means this one, so it never changes. */
export const ORIGINAL: Edition = {
  format: 1,
  winningScore: 21,
  bribe: 3,
  prices: { buy: 3, sell: 2 },
  demands: {
    'crate-art': demand(4, { crate: 1, art: 1 }),
    'crate-jewel': demand(4, { crate: 1, jewel: 1 }),
    'crate-gin': demand(4, { crate: 1, gin: 1 }),
    'art-jewel': demand(4, { art: 1, jewel: 1 }),
    'art-gin': demand(4, { art: 1, gin: 1 }),
    'jewel-gin': demand(4, { jewel: 1, gin: 1 }),
    'crate-art-jewel': demand(7, { crate: 1, art: 1, jewel: 1 }),
    'crate-art-gin': demand(7, { crate: 1, art: 1, gin: 1 }),
    'crate-jewel-gin': demand(7, { crate: 1, jewel: 1, gin: 1 }),
    'art-jewel-gin': demand(7, { art: 1, jewel: 1, gin: 1 }),
    '2crate': demand(7, { crate: 2 }, 3),
    '2art': demand(7, { art: 2 }, 3),
    '2jewel': demand(7, { jewel: 2 }, 3),
    '2gin': demand(7, { gin: 2 }, 3),
    'one-of-each': demand(10, { crate: 1, art: 1, jewel: 1, gin: 1 }),
    '2crate-2gin': demand(10, { crate: 2, gin: 2 }),
    '2art-2jewel': demand(10, { art: 2, jewel: 2 }),
    '3crate': demand(10, { crate: 3 }, 4),
    '3art': demand(10, { art: 3 }, 4),
    '3jewel': demand(10, { jewel: 3 }, 4),
    '3gin': demand(10, { gin: 3 }, 4),
  },
};

export const editionOf = ({ edition = ORIGINAL }: WithEdition): Edition => edition;
