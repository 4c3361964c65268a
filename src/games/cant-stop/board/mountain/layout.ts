import type { Size } from '../../../../ui/use-size.ts';
import { greatestHeight, heightOf } from '../../columns.ts';
import type { Edition, WithEdition } from '../../edition/types.ts';
import type { Column } from '../../types.ts';

/** Pieces are drawn this many units tall, around their centre. */
const PIECE_UNITS = 30;

/** What every rope has of the longest's length. So few spaces lie far apart, as their odds do. */
const LEAST_ROPE = 0.246;

/** With no column of this many spaces, the mountain is lower than the picture allows. */
const FULL_HEIGHT = 5;

/** On a rope of more spaces than this the pieces have to shrink, but only so far. */
const ROOMY_HEIGHT = 13;
const TIGHTEST_FIT = 0.72;

const SNOW_LINE = 0.768;

/** Where everything is, in pixels. The mountain is laid out anew for each size, never stretched. */
export interface Layout extends Size {
  /** A piece's height. */
  readonly unit: number;
  /** From a piece's own units to pixels. */
  readonly scale: number;
  readonly columnWidth: number;
  readonly ground: number;
  readonly snowLine: number;
  /** A column's top space. */
  top(column: Column): number;
  /** The scale of what must fit between two spaces of this rope. */
  fit(column: Column): number;
  x(column: Column): number;
  /** Space 0 is the foot of the rope. */
  y(column: Column, space: number): number;
  /** The tip of the crag above a rope, or between two ropes the line from tip to tip. */
  peak(column: number): number;
}

const tallestIn = (game: WithEdition): number => Math.max(FULL_HEIGHT, greatestHeight(game));

/** `sky` is the height to keep clear above the summit. */
export function layOut({ width, height }: Size, sky = 0, edition?: Edition): Layout {
  const tallest = tallestIn({ edition });
  const room = height - sky;
  const columnWidth = Math.min(width / (width < 500 ? 11.3 : 12.2), room / 6.5);
  const crowding = Math.max(0, tallest - ROOMY_HEIGHT);
  const unit = Math.min(columnWidth * 0.92, room / (14.2 + crowding / 5));
  const scale = unit / PIECE_UNITS;
  const ground = height - unit * 1.05;
  const longestRope = Math.min(ground - sky - unit * 2, columnWidth * 15);

  const top = (column: Column): number => heightOf({ edition }, column);
  const rope = (column: Column): number =>
    longestRope * (LEAST_ROPE + ((1 - LEAST_ROPE) * top(column)) / tallest);
  const step = (column: Column): number => rope(column) / (top(column) - 0.25);
  const tip = (column: Column): number => ground - rope(column) - unit * 0.85;

  return {
    width,
    height,
    unit,
    scale,
    columnWidth,
    ground,
    snowLine: ground - longestRope * SNOW_LINE,
    top,
    fit: (column) => scale * Math.min(1, Math.max(TIGHTEST_FIT, step(column) / (unit * 0.87))),
    x: (column) => width / 2 + (column - 7) * columnWidth,
    y: (column, space) => (space === 0 ? ground : ground - step(column) * (space - 0.25)),
    peak(column) {
      const left = tip(Math.floor(column));
      return left + (tip(Math.ceil(column)) - left) * (column % 1);
    },
  };
}

export const place = (x: number, y: number, scale: number): string =>
  `translate(${x} ${y}) scale(${scale})`;

const OUTER_COLUMNS = [2, 3, 4, 10, 11, 12];
const HIGHEST_SHOULDER = 0.6;

/** Whether the mountain reaches into the corners of the sky, which the original leaves free. */
export const isBroad = (game: WithEdition): boolean =>
  OUTER_COLUMNS.some((column) => heightOf(game, column) > HIGHEST_SHOULDER * tallestIn(game));
