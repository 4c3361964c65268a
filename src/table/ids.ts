import { pick, type Random } from '../engine/random.ts';

// 22 of these 32 characters make 110 bits, which can't be guessed. None looks like another.
const CHARACTERS = [...'23456789abcdefghijkmnpqrstuvwxyz'];
const LENGTH = 22;

export const newId = (random: Random): string =>
  Array.from({ length: LENGTH }, () => pick(CHARACTERS, random)).join('');
