// Lengths are in points, 72 to the inch, from the top left.
import type { Paper } from './order.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

export const INCH = 72;
export const CARD: Size = { width: 2.5 * INCH, height: 3.5 * INCH };

/** What a home printer can't reach, on every side. */
const MARGIN = INCH / 4;
/** The strip above the bottom margin that has the stamp. */
export const FOOT = 14;

export const PAGES: Readonly<Record<Paper, Size>> = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 8.5 * INCH, height: 11 * INCH },
};

export const turned = ({ width, height }: Size): Size => ({ width: height, height: width });

export const boxOf = ({ width, height }: Size): Box => ({ x: 0, y: 0, width, height });

export const inset = ({ x, y, width, height }: Box, across: number, down = across): Box => ({
  x: x + across,
  y: y + down,
  width: width - 2 * across,
  height: height - 2 * down,
});

/** A strip across a box, from `top` below its top. Without a height, it is all the rest. */
export const strip = (box: Box, top: number, height = box.height - top): Box => ({
  ...box,
  y: box.y + top,
  height,
});

/** Likewise down a box, from `left` of its left side. */
export const column = (box: Box, left: number, width = box.width - left): Box => ({
  ...box,
  x: box.x + left,
  width,
});

export const centred = (box: Box, width: number, height = width): Box =>
  inset(box, (box.width - width) / 2, (box.height - height) / 2);

/** A box cut into equal cells, row by row. */
export function cellsOf(box: Box, columns: number, rows = 1): Box[] {
  const [width, height] = [box.width / columns, box.height / rows];
  return Array.from({ length: columns * rows }, (_, index) => ({
    x: box.x + (index % columns) * width,
    y: box.y + Math.floor(index / columns) * height,
    width,
    height,
  }));
}

/** The part of a page that is inside the margins and above the stamp. */
export function bodyOf(page: Size): Box {
  const printable = inset(boxOf(page), MARGIN);
  return strip(printable, 0, printable.height - FOOT);
}

/** The radius of a card's printed corners. */
export const CORNER = 10;

/** The printed part of a card. The white round it forgives a crooked cut or a back that is askew. */
export const faceIn = (card: Box): Box => inset(card, 8);

/** A path of rays from the middle of a box to beyond its corners. */
export function raysOf({ x, y, width, height }: Box, count: number): string {
  const [middleX, middleY, reach] = [x + width / 2, y + height / 2, width + height];
  const tip = (step: number): string => {
    const angle = ((step - 0.5) * Math.PI) / count;
    return `${middleX + reach * Math.sin(angle)} ${middleY - reach * Math.cos(angle)}`;
  };
  return Array.from(
    { length: count },
    (_, ray) => `M${middleX} ${middleY}L${tip(2 * ray)}L${tip(2 * ray + 1)}Z`,
  ).join('');
}
