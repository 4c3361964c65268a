import type { Size } from '../../../paper/geometry.ts';
import { picturesOf } from '../../../paper/pictures.ts';
import type { Edition } from '../edition/types.ts';

/** `board/album.tsx` draws them. */
export interface Pictures {
  cover: object;
  mountain: { size: Size; pagesDown: number; edition: Edition; isBare: boolean };
  die: { value: number };
  climber: { isFalling?: boolean };
  tent: { pawn: number };
  flag: { pawn: number };
}

export const picture = picturesOf<Pictures>();
