import type { Good, Loot } from './types.ts';

export const GOODS: readonly Good[] = ['crate', 'art', 'jewel', 'gin'];

export const lootOf = ({ crate = 0, art = 0, jewel = 0, gin = 0 }: Partial<Loot>): Loot => ({
  crate,
  art,
  jewel,
  gin,
});

export const countLoot = ({ crate, art, jewel, gin }: Loot): number => crate + art + jewel + gin;
