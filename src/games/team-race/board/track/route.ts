import { bounceIn } from '../../bounce.ts';
import type { MoveEvent } from '../../events.ts';
import { squareAt } from '../../track.ts';
import type { Layout, Point } from './layout.ts';

/** Every place after `from`, up to `to`. */
const stepsFrom = (from: number, to: number): number[] =>
  Array.from(
    { length: Math.abs(to - from) },
    (_, step) => from + (step + 1) * Math.sign(to - from),
  );

/** The middle of each square that a move touches, from its first to its last. */
export function routeOf({ track, centreOf }: Layout, hop: MoveEvent): Point[] {
  const { from, to, leaps } = hop;
  const farthest = bounceIn(track, hop)?.finish ?? to;
  const places = leaps ? [to] : [...stepsFrom(from, farthest), ...stepsFrom(farthest, to)];
  return [from, ...places].map((place) => centreOf(squareAt(track, place)));
}

export const pathThrough = (points: readonly Point[]): string =>
  `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;
