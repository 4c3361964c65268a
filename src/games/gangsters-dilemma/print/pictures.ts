import { picturesOf } from '../../../paper/pictures.ts';
import type { Answer, Good, Location } from '../types.ts';

/** `board/album.tsx` draws them. */
export interface Pictures {
  cover: object;
  skyline: { seed: number };
  building: { location: Location };
  item: { item: Good | 'cash' | 'points' };
  boss: object;
  badge: object;
  car: object;
  handcuffs: { colour: string };
  /** With an answer, they have the face that goes with it. */
  gangster: { pawn: number; answer?: Answer };
  answer: { answer: Answer; colour: string };
  pawn: { pawn: number };
  /** The border of a player's card, and its back. */
  frame: { pawn: number };
  back: { pawn: number };
}

export const picture = picturesOf<Pictures>(['building', 'boss']);
