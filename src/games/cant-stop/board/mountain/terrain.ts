// The outlines of the landscape, as SVG point lists.
import { scatter } from '../../../../ui/scatter.ts';
import { COLUMNS } from '../../columns.ts';
import type { Column } from '../../types.ts';
import type { Layout } from './layout.ts';

type Point = readonly [x: number, y: number];

const toPoints = (points: readonly Point[]): string =>
  points.map((point) => point.map((value) => value.toFixed(1)).join(',')).join(' ');

const tip = (layout: Layout, column: Column): Point => [layout.x(column), layout.peak(column)];

/** A crag that stands this many pieces above its neighbour is a tower, and gets a shoulder. */
const SHEER = 2.2;

/** The skyline between a column's crag and the next one's, from left to right. */
function saddle(layout: Layout, column: Column): Point[] {
  const { columnWidth, unit } = layout;
  const rise = (layout.peak(column) - layout.peak(column + 1)) / unit;
  const [lower, inward] = rise >= 0 ? [column, 1] : [column + 1, -1];
  const [x, y] = tip(layout, lower);
  const at = (across: number, down: number): Point => [
    x + inward * columnWidth * across,
    y + unit * down,
  ];
  const drop = Math.abs(rise);
  const evenness = Math.max(0, 1 - drop);
  const notch = at(
    0.3 + scatter(column) * 0.1 + evenness * 0.15,
    (0.22 + scatter(column + 20) * 0.16) * (1 + evenness * 1.6),
  );
  if (drop < SHEER) return [notch];
  const ledge = -drop * (0.3 + scatter(column + 40) * 0.15);
  const cliff = [notch, at(0.42, ledge + 0.15), at(0.52, ledge), at(0.58, 0.9 - drop)];
  return inward > 0 ? cliff : cliff.reverse();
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
      ...(column < 12 ? saddle(layout, column) : []),
    ]),
    ...flank(layout, 12),
  ]);

/** The side of a crag that faces away from the sun. It zigzags outward down the mountain. */
export function shadedFace(layout: Layout, column: Column): string {
  const [x, y] = tip(layout, column);
  const { columnWidth, height } = layout;
  const down = (share: number, across: number): Point => {
    const spread = ((column - 6.6) * 0.075 * share * (height - y)) / columnWidth;
    const jag = (scatter(column * 7 + share * 13) - 0.5) * 0.75;
    return [
      x + columnWidth * (across + spread + jag * Math.min(1, share * 3)),
      y + (height - y) * share,
    ];
  };
  // It follows the skyline down to the notch, and then falls from there.
  const skyline = column < 12 ? saddle(layout, column) : [];
  const notch = Math.max(...skyline.map(([, level]) => level));
  const slope = skyline.slice(0, skyline.findIndex(([, level]) => level === notch) + 1);
  const fall = [down(0.3, 0.85), down(0.52, 0.75)].filter(([, level]) => level > notch);
  const outer = column < 12 ? [...slope, ...fall] : flank(layout, 12);
  const inner = [0.62, 0.45, 0.33, 0.2, 0.1].map((share) => down(share, -0.05));
  return toPoints([[x, y], ...outer, down(0.85 + scatter(column) * 0.15, 0.3), ...inner]);
}

/** All that lies above the snow line. */
export function snow(layout: Layout): string {
  const { unit, snowLine } = layout;
  const capped = COLUMNS.filter((column) => layout.peak(column) < snowLine - unit * 0.5);
  if (capped.length === 0) return '';
  const [first, last] = [capped[0]!, capped.at(-1)!];
  // It reaches round the flank of an outer crag.
  const [from, to] = [first - (first > 2 ? 2 / 3 : 2), last + (last < 12 ? 2 / 3 : 2)];
  const edge = Array.from({ length: Math.round((to - from) * 3) + 1 }, (_, index): Point => {
    const column = from + index / 3;
    const depth = (index % 2) * (0.35 + scatter(index) * 0.85);
    return [layout.x(column), snowLine + unit * (0.05 + depth - Math.abs(column - 7) * 0.09)];
  });
  return toPoints([[edge[0]![0], 0], ...edge, [edge.at(-1)![0], 0]]);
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

interface Buttress {
  readonly lit: string;
  readonly shaded: string;
  /** The snow that lies in its lee. */
  readonly drift: string;
}

/** A lesser crag before the face, between two ropes, `share` of the way up to the skyline there. */
export function buttress(layout: Layout, between: number, share: number): Buttress {
  const { columnWidth, ground, unit } = layout;
  const seed = between * 3 + share * 17;
  const x = layout.x(between);
  const y = ground - (ground - layout.peak(between)) * (share + (scatter(seed) - 0.5) * 0.12);
  const at = (across: number, down: number): Point => [
    x +
      columnWidth * (across + (scatter(seed + across + down * 5) - 0.5) * 0.3 * Math.min(1, down)),
    y + unit * down,
  ];
  const spine = [at(0.12, 0.7), at(-0.12, 1.3), at(0.3, 2.3), at(0.05, 3.2), at(0.4, 5)];
  const side = (way: number): Point[] => [
    at(way * 0.5, 0.85),
    at(way * 0.72, 0.95),
    at(way * 1.25, 2.2),
    at(way * 1.55, 2.4),
    at(way * 2.6, 5),
  ];
  return {
    lit: toPoints([[x, y], ...side(-1), ...spine.toReversed()]),
    shaded: toPoints([[x, y], ...side(1), ...spine.toReversed()]),
    drift: toPoints([
      [x, y],
      at(-0.5, 0.85),
      at(-0.24, 0.62),
      at(-0.2, 1.05),
      at(0.12, 0.7),
      at(0.3, 0.9),
      at(0.32, 0.55),
    ]),
  };
}

/** The height of the wooded foothills above the ground. They rise clear of the ropes on both sides. */
export function foothill({ width, columnWidth, unit }: Layout, x: number): number {
  const beyond = Math.max(0, Math.abs(x - width / 2) / columnWidth - 4.4);
  return unit * (0.12 + 0.1 * Math.sin((x / unit) * 0.9) + Math.min(1.5, beyond ** 1.5 * 0.4));
}
