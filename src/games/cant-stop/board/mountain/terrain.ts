// The outlines of the landscape, as SVG point lists.
import { scatter } from '../../../../ui/scatter.ts';
import { COLUMNS } from '../../columns.ts';
import type { Column } from '../../types.ts';
import type { Layout } from './layout.ts';

type Point = readonly [x: number, y: number];

const toPoints = (points: readonly Point[]): string =>
  points.map((point) => point.map((value) => value.toFixed(1)).join(',')).join(' ');

const tip = (layout: Layout, column: Column): Point => [layout.x(column), layout.peak(column)];

/** The notch between a column's crag and the next one's. */
function saddle(layout: Layout, column: Column): Point {
  const lower = column < 7 ? column : column + 1;
  const inward = column < 7 ? 1 : -1;
  return [
    layout.x(lower) + inward * layout.columnWidth * (0.3 + scatter(column) * 0.1),
    layout.peak(lower) + layout.unit * (0.22 + scatter(column + 20) * 0.16),
  ];
}

/** The slope outside the first or last rope, from the crag down to the ground. */
function flank(layout: Layout, column: 2 | 12): Point[] {
  const [x, y] = tip(layout, column);
  const across = (column === 2 ? -1 : 1) * layout.columnWidth;
  const down = layout.height - y;
  return [
    [x + across * 0.6, y + down * 0.22],
    [x + across * 0.85, y + down * 0.25],
    [x + across * 1.5, y + down * 0.55],
    [x + across * 1.9, y + down * 0.6],
    [x + across * 3.2, layout.height],
  ];
}

export const mountainOutline = (layout: Layout): string =>
  toPoints([
    ...flank(layout, 2).reverse(),
    ...COLUMNS.flatMap((column) => [
      tip(layout, column),
      ...(column < 12 ? [saddle(layout, column)] : []),
    ]),
    ...flank(layout, 12),
  ]);

/** The side of a crag that faces away from the sun. It tapers as it runs down the mountain. */
export function shadedFace(layout: Layout, column: Column): string {
  const [x, y] = tip(layout, column);
  const drift = (column - 6.2) * 0.13;
  const down = (share: number, across: number): Point => [
    x + layout.columnWidth * (across + drift * share + (scatter(column + share) - 0.5) * 0.3),
    y + (layout.height - y) * share,
  ];
  const shoulder = column < 12 ? [saddle(layout, column)] : flank(layout, 12);
  const farSide = column < 12 ? [down(0.4, 0.62), down(0.7, 0.5)] : [];
  return toPoints([
    [x, y],
    ...shoulder,
    ...farSide,
    down(1, 0.3),
    down(0.55, 0.12),
    down(0.25, -0.08),
  ]);
}

/** All that lies above the snow line. */
export function snow(layout: Layout): string {
  const { unit, columnWidth, width } = layout;
  const line = layout.peak(5) + unit * 1.1;
  const edge = Array.from({ length: 27 }, (_, index): Point => {
    const depth = (index % 2) * unit * (0.35 + scatter(index) * 0.75);
    return [
      width / 2 + (index - 13) * columnWidth * 0.3,
      line + depth - Math.abs(index - 13) * unit * 0.03,
    ];
  });
  return toPoints([
    [0, 0],
    [0, layout.peak(4) - unit],
    ...edge,
    [width, layout.peak(4) - unit],
    [width, 0],
  ]);
}

/** A far range across the whole picture. `level` is its mean height, as a share from the top. */
export function range({ width, height, unit }: Layout, level: number, seed: number): string {
  const count = Math.ceil(width / unit / 1.3);
  const ridge = Array.from({ length: count + 1 }, (_, index): Point => {
    const rise = (index % 2 ? 0.5 : -0.1) + scatter(index + seed) * 0.9;
    return [(index * width) / count, height * level - rise * unit * 1.1];
  });
  return toPoints([[0, height], ...ridge, [width, height]]);
}
