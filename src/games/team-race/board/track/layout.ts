// Where things lie on the track, in the SVG's units. A row is 100 high.
import type { Size } from '../../../../ui/use-size.ts';
import type { Track } from '../../edition/types.ts';
import { columnOf, rowOf } from '../../track.ts';

export const ROW = 100;
const MARGIN = 8;
/** Below the first row, for those who have yet to leave square 1. */
export const LANE = 78;
const PITCH = { least: 88, most: 150 };
const PIECE = 84;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Layout extends Size {
  readonly track: Track;
  /** The width of a square. It stretches to fill the screen. */
  readonly pitch: number;
  readonly centreOf: (square: number) => Point;
}

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

export function layoutOf(track: Track, space: Size): Layout {
  const rows = rowOf(track, track.length) + 1;
  const height = rows * ROW + LANE + MARGIN;
  const fitting = ((height * space.width) / space.height - 2 * MARGIN) / track.width;
  const pitch = Math.round(clamp(fitting, PITCH.least, PITCH.most));
  return {
    track,
    pitch,
    width: track.width * pitch + 2 * MARGIN,
    height,
    centreOf: (square) => ({
      x: MARGIN + (columnOf(track, square) + 0.5) * pitch,
      y: MARGIN + (rows - rowOf(track, square) - 0.5) * ROW,
    }),
  };
}

export interface Spot extends Point {
  readonly scale: number;
}

/** Pieces that share a square stand side by side, spilling over its edges rather than shrinking. */
export function huddle(layout: Layout, square: number, count: number): Spot[] {
  const columns = count <= 2 ? count : count <= 4 ? 2 : count <= 9 ? 3 : 4;
  const rows = Math.ceil(count / columns);
  const scale = count === 1 ? 1.08 : count === 2 ? 0.86 : 0.76;
  const gap = PIECE * scale * (count === 2 ? 0.8 : 0.94);
  const centre = layout.centreOf(square);
  const reach = (across: number): number => ((across - 1) * gap + PIECE * scale) / 2 + 4;
  const x = clamp(centre.x, reach(columns), layout.width - reach(columns));
  const y = Math.max(centre.y, reach(rows));
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    return {
      x: x + ((index % columns) - (inRow - 1) / 2) * gap,
      y: y + (row - (rows - 1) / 2) * gap,
      scale,
    };
  });
}

/** Each seat's spot, given each seat's place and square. */
export function spotsOf(
  layout: Layout,
  racers: readonly { place: number; square: number }[],
): Spot[] {
  const bay = Math.min(PIECE, (layout.width - 4 * MARGIN) / racers.length);
  return racers.map((racer, index) => {
    if (racer.place === 1) {
      const y = layout.height - LANE / 2 - 2;
      return { x: 2 * MARGIN + (index + 0.5) * bay, y, scale: Math.min(0.84, bay / PIECE) };
    }
    const crowd = racers.filter(({ square, place }) => square === racer.square && place > 1);
    return huddle(layout, racer.square, crowd.length)[crowd.indexOf(racer)]!;
  });
}
