// Where things lie on the track, in the SVG's units. A row is at least 100 high.
import type { Size } from '../../../../ui/use-size.ts';
import type { Track } from '../../edition/types.ts';
import { columnOf, rowOf } from '../../track.ts';

export const MARGIN = 12;
/** Below the first row, for those who have yet to leave square 1. */
export const LANE = 78;
/** A bend's middle line, and how far that keeps from the side of its column. */
export const BEND = { radius: 50, inset: 43 };
const PITCH = { least: 100, most: 160 };
const RISE = { least: 100, most: 128 };
const PIECE = 84;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Layout extends Size {
  readonly track: Track;
  /** The width of a square. It stretches to fill the screen. */
  readonly pitch: number;
  /** From one row to the next. On a tall screen, more grass shows between them. */
  readonly rise: number;
  /** In pixels to a unit, if only a part of the track is shown at a time. */
  readonly zoom?: number;
  /** The middle of a square's row. */
  readonly levelOf: (square: number) => number;
  readonly centreOf: (square: number) => Point;
}

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

export function layoutOf(track: Track, space: Size): Layout {
  const rows = rowOf(track, track.length) + 1;
  const shape = space.width / space.height;
  const heightAt = (rise: number): number =>
    (rows - 0.5) * rise + RISE.least / 2 + LANE + MARGIN / 2;
  const fitting = (heightAt(RISE.least) * shape - 2 * MARGIN) / track.width;
  const pitch = Math.floor(clamp(fitting, PITCH.least, PITCH.most));
  const width = track.width * pitch + 2 * MARGIN;
  const rise = Math.floor(
    clamp((width / shape - heightAt(0)) / (rows - 0.5), RISE.least, RISE.most),
  );
  const height = heightAt(rise);
  const levelOf = (square: number): number => height - LANE - (rowOf(track, square) + 0.5) * rise;

  function centreOf(square: number): Point {
    const column = columnOf(track, square);
    const [x, y] = [MARGIN + (column + 0.5) * pitch, levelOf(square)];
    const along = (square - 1) % track.width;
    const bend = along === 0 ? 1 : along === track.width - 1 && square < track.length ? -1 : 0;
    // A square on a bend has its outer corner cut off.
    return bend ? { x: x + (column === 0 ? 7 : -7), y: y + 6 * bend } : { x, y };
  }
  return { track, pitch, rise, width, height, levelOf, centreOf };
}

/** The square nearest to a point. The starting grid counts as square 1. */
export function squareNear({ track, height, centreOf }: Layout, { x, y }: Point): number {
  if (y > height - LANE) return 1;
  const distanceTo = (square: number): number =>
    Math.hypot(centreOf(square).x - x, centreOf(square).y - y);
  const squares = Array.from({ length: track.length }, (_, index) => index + 1);
  return squares.reduce((best, square) => (distanceTo(square) < distanceTo(best) ? square : best));
}

export interface Spot extends Point {
  readonly scale: number;
}

/** Pieces that share a square stand side by side, spilling over its edges rather than shrinking. */
export function huddle(layout: Layout, square: number, count: number): Spot[] {
  const columns = count <= 2 ? count : count <= 4 ? 2 : count <= 9 ? 3 : 4;
  const rows = Math.ceil(count / columns);
  const scale = count === 1 ? 1.12 : count === 2 ? 0.86 : 0.76;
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

/** A place on the starting grid. */
export function bayOf({ width, height }: Layout, index: number, count: number): Spot {
  const bay = Math.min(PIECE, (width - 4 * MARGIN) / count);
  const scale = Math.min(0.84, bay / PIECE);
  return { x: 2 * MARGIN + (index + 0.5) * bay, y: height - LANE / 2 - 2, scale };
}

/** Each seat's spot, given each seat's place and square. */
export function spotsOf(
  layout: Layout,
  racers: readonly { place: number; square: number }[],
): Spot[] {
  return racers.map((racer, index) => {
    if (racer.place === 1) return bayOf(layout, index, racers.length);
    const crowd = racers.filter(({ square, place }) => square === racer.square && place > 1);
    return huddle(layout, racer.square, crowd.length)[crowd.indexOf(racer)]!;
  });
}
