import type { MoveEvent } from '../../events.ts';
import { squareAt } from '../../track.ts';
import type { Layout, Point } from './layout.ts';

/** The middle of each square that a move touches, from its first to its last. */
export function routeOf({ track, centreOf }: Layout, { from, to, leaps }: MoveEvent): Point[] {
  const steps = Math.abs(to - from);
  const places = leaps
    ? [from, to]
    : Array.from({ length: steps + 1 }, (_, step) => from + step * Math.sign(to - from));
  return places.map((place) => centreOf(squareAt(track, place)));
}

export const pathThrough = (points: readonly Point[]): string =>
  `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;
