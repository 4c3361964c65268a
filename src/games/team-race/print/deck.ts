import { tint, WHITE } from '../../../paper/colours.ts';
import {
  centred,
  CORNER,
  faceIn,
  inset,
  raysOf,
  strip,
  type Box,
} from '../../../paper/geometry.ts';
import { copies } from '../../../paper/lists.ts';
import type { Drawing, Pen } from '../../../paper/pen.ts';
import type { Picture } from '../../../paper/pictures.ts';
import type { Card as PrintedCard } from '../../../paper/print-set.ts';
import type { Words } from '../../../paper/words.ts';
import { faceOf, sorted, type Card } from '../cards.ts';
import type { Edition } from '../edition/types.ts';
import { cardText, signed } from '../phrases.ts';
import { BLUE, CARD_HUES, GOLD, NAVY } from './colours.ts';
import { picture } from './pictures.ts';

const SCENE = 146;
const NAME = 30;
const FRAME = 4;

export function drawRays(pen: Pen, box: Box, colour: string, source = box): void {
  if (!pen.isSavingInk) pen.within(box, 0, () => pen.path(raysOf(source, 12), { fill: colour }));
}

/** It goes on last, over the edges of what is inside it. */
export function drawFrame(pen: Pen, face: Box, colour: string): void {
  pen.rectangle(face, { stroke: colour, width: pen.isSavingInk ? 1.2 : FRAME }, CORNER);
}

function frontOf(card: Card, t: Words): Drawing {
  const { kind, distance } = faceOf(card);
  const hue = CARD_HUES[kind];
  const middle = { align: 'centre', isMiddle: true } as const;
  return (pen, box) => {
    const face = faceIn(box);
    const scene = strip(face, 0, SCENE);
    const art = distance ? centred(strip(scene, 14, 86), 86) : centred(scene, 108);
    pen.within(face, CORNER, () => drawRays(pen, scene, tint(hue, 0.18), centred(art, 300)));
    pen.picture(picture('card', { kind }), art);

    // The corner is all that shows of a card in a fanned hand.
    const corner = { x: face.x + 8, y: face.y + 6, width: 34, height: 24 };
    if (distance) {
      const figure = { face: 'bold', colour: hue } as const;
      pen.text(signed(distance), strip(scene, 88, 60), { ...middle, ...figure, size: 46 });
      pen.text(signed(distance), corner, { ...figure, size: 17 });
    } else {
      pen.picture(picture('card', { kind }), { ...corner, y: corner.y + 2, width: 22 });
    }

    const band = strip(face, SCENE, NAME);
    pen.panel(band, hue);
    const name = { ...middle, size: 17, face: 'display', colour: pen.over(hue) } as const;
    pen.text(t(`cards.${kind}.name`), inset(band, 8, 2), name);
    const text = inset(strip(face, SCENE + NAME), 10, 6);
    pen.text(t(cardText(card)), text, { ...middle, size: 11, colour: NAVY });
    drawFrame(pen, face, hue);
  };
}

export const backOf =
  (art: Picture, colour: string, caption: string): Drawing =>
  (pen, box) => {
    const face = faceIn(box);
    const disc = centred(strip(face, 0, 200), 112);
    pen.panel(face, colour, CORNER);
    pen.within(face, CORNER, () => drawRays(pen, face, tint(colour, 0.84), centred(disc, 300)));
    if (!pen.isSavingInk) pen.rectangle(disc, { fill: WHITE, stroke: GOLD, width: 5 }, 56);
    pen.picture(art, centred(disc, 76));
    const style = { size: 22, face: 'display', align: 'centre', isMiddle: true } as const;
    pen.text(caption, inset(strip(face, 172, 44), 10, 0), { ...style, colour: pen.over(colour) });
  };

export function deckCards({ deck }: Edition, t: Words): PrintedCard[] {
  const back = backOf(picture('trophy', {}), BLUE, t('title'));
  return sorted(Object.keys(deck)).flatMap((card) =>
    copies(deck[card]!, { front: frontOf(card, t), back }),
  );
}
