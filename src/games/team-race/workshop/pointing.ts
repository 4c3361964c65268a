// What a touch or a key on the track means.
import type { Size } from '../../../ui/use-size.ts';
import { within } from '../../../ui/workshop/typed.ts';
import { layoutOf, type Layout, type Point } from '../board/track/layout.ts';
import type { Track } from '../edition/types.ts';
import { rowOf, squareAbove } from '../track.ts';
import { editableSquares, printOn, shiftsFrom, type Print } from './edits.ts';

/** In pixels to a unit. A track that would have to be smaller than this scrolls instead. */
const LEAST_SCALE = 0.24;
const SCROLLING_SCALES = [0.3, 0.7] as const;

interface Sheet {
  readonly layout: Layout;
  readonly scale: number;
  readonly scrolls: boolean;
}

/** The whole track in this space, or else with squares that are large enough to touch. */
export function sheetFor(track: Track, space: Size): Sheet {
  const whole = layoutOf(track, space);
  const fit = Math.min(space.width / whole.width, space.height / whole.height);
  if (fit >= LEAST_SCALE) return { layout: whole, scale: fit, scrolls: false };
  const layout = layoutOf(track, { width: track.width, height: rowOf(track, track.length) + 2 });
  return { layout, scale: within(space.width / layout.width, SCROLLING_SCALES), scrolls: true };
}

export const squaresOf = ({ length }: Track): number[] =>
  Array.from({ length }, (_, index) => index + 1);

export function squareNear({ track, centreOf }: Layout, { x, y }: Point): number {
  const away = (square: number): number =>
    Math.hypot(centreOf(square).x - x, centreOf(square).y - y);
  return squaresOf(track).reduce((best, square) => (away(square) < away(best) ? square : best));
}

/** Another square to choose, or a change to this one. Arrows go the way that they point. */
export function pressOn(
  track: Track,
  square: number,
  key: string,
): { square: number } | Partial<Print> | undefined {
  const right = rowOf(track, square) % 2 === 0 ? 1 : -1;
  const go = (to = square): { square: number } => ({ square: within(to, editableSquares(track)) });
  const shiftBy = (step: number): Partial<Print> => ({
    shift: within(printOn(track, square).shift + step, shiftsFrom(track, square)),
  });
  if (/^[0-3]$/.test(key)) return { marks: Number(key) };
  return {
    ArrowLeft: go(square - right),
    ArrowRight: go(square + right),
    ArrowUp: go(squareAbove(track, square)),
    ArrowDown: go(squareAbove(track, square, -1)),
    Home: go(1),
    End: go(track.length),
    '+': shiftBy(1),
    '=': shiftBy(1),
    '-': shiftBy(-1),
    Delete: { marks: 0, shift: 0 },
    Backspace: { marks: 0, shift: 0 },
  }[key];
}
