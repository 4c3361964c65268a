import type { Size } from '../../../paper/geometry.ts';
import { picturesOf } from '../../../paper/pictures.ts';
import type { CardKind } from '../cards.ts';
import type { Edition, Role, Track } from '../edition/types.ts';

export interface Who {
  character: string;
  /** Without one, the character is an original. */
  edition?: Edition;
}

/** `board/album.tsx` draws them. */
export interface Pictures {
  cover: object;
  meadow: object;
  track: { track: Track; size: Size; pagesDown: number; start: string };
  die: { value: number };
  marks: object;
  trophy: object;
  card: { kind: CardKind };
  mascot: Who;
  driver: Who;
  role: { role: Role; colour: string };
  team: { team: number };
}

export const picture = picturesOf<Pictures>();
