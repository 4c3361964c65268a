import { inset, strip } from './geometry.ts';
import type { Drawing } from './pen.ts';
import type { Picture } from './pictures.ts';
import type { Style, Typesetter } from './typesetter.ts';

const CAPTION = 11;
const SMALLEST: Style = { size: 5.5, face: 'bold' };

export const plainToken =
  (picture: Picture, margin = 2): Drawing =>
  (pen, box) =>
    pen.picture(picture, inset(box, margin));

/** A designer's long name would shrink past reading. */
function cutShort(caption: string, width: number, typesetter: Typesetter): string {
  const fits = (text: string): boolean => typesetter.linesOf(text, width, SMALLEST).length === 1;
  const kept = [...caption];
  let text = caption;
  while (!fits(text) && kept.pop()) text = `${kept.join('')}…`;
  return text;
}

/** A token with a word under its picture. */
export const captioned =
  (picture: Picture, caption: string, colour: string): Drawing =>
  (pen, box) => {
    const face = inset(box, 2.5);
    pen.picture(picture, strip(face, 0, face.height - CAPTION - 1));
    const label = strip(face, face.height - CAPTION);
    pen.panel(label, colour, 4);
    const style = { size: 7.5, face: 'bold', align: 'centre', isMiddle: true } as const;
    const room = inset(label, 2, 0);
    const text = cutShort(caption, room.width, pen.typesetter);
    pen.text(text, room, { ...style, colour: pen.over(colour) });
  };
