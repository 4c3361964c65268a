import type { Size } from '../../../../ui/use-size.ts';
import { heightOf } from '../../columns.ts';
import type { Edition } from '../../edition/types.ts';
import type { Column } from '../../types.ts';

/** Pieces are drawn this many units tall, around their centre. */
const PIECE_UNITS = 30;

/** The shortest rope as a share of the longest. Its few spaces lie far apart, as their odds do. */
const SHORTEST_ROPE = 0.42;

/** Where everything is, in pixels. The mountain is laid out anew for each size, never stretched. */
export interface Layout extends Size {
  /** A piece's height. */
  readonly unit: number;
  /** From a piece's own units to pixels. */
  readonly scale: number;
  readonly columnWidth: number;
  readonly ground: number;
  /** A column's top space. */
  top(column: Column): number;
  x(column: Column): number;
  /** Space 0 is the foot of the rope. */
  y(column: Column, space: number): number;
  /** The tip of the crag above a rope. */
  peak(column: Column): number;
}

/** `sky` is the height to keep clear above the summit. */
export function layOut({ width, height }: Size, sky = 0, edition?: Edition): Layout {
  const topOf = (column: Column): number => heightOf({ edition }, column);
  const room = height - sky;
  const columnWidth = Math.min(width / (width < 500 ? 11.3 : 12.2), room / 6.5);
  const unit = Math.min(columnWidth * 0.92, room / 14.2);
  const ground = height - unit * 1.05;
  const longestRope = Math.min(ground - sky - unit * 2, columnWidth * 15);

  const y = (column: Column, space: number): number => {
    const top = topOf(column);
    const rope = longestRope * (SHORTEST_ROPE + ((1 - SHORTEST_ROPE) * (top - 3)) / 10);
    return space === 0 ? ground : ground - (rope * (space - 0.25)) / (top - 0.25);
  };
  return {
    width,
    height,
    unit,
    scale: unit / PIECE_UNITS,
    columnWidth,
    ground,
    x: (column) => width / 2 + (column - 7) * columnWidth,
    y,
    top: topOf,
    peak: (column) => y(column, topOf(column)) - unit * 0.85,
  };
}

export const place = (x: number, y: number, scale: number): string =>
  `translate(${x} ${y}) scale(${scale})`;
