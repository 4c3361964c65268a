// The shape of the road: straight along a row, with a bend up to the next at its end.
import { columnOf, rowOf } from '../../track.ts';
import { BEND, MARGIN, type Layout } from './layout.ts';

export const ROAD_WIDTH = 80;
/** Squares fit together as arrowheads, which show the way. */
export const POINT = 11;
const KERB_RADIUS = BEND.radius + ROAD_WIDTH / 2 + 6;

interface Stretch {
  /** The middle line. */
  readonly line: string;
  /** The edge that it shares with the square before, and the corners that reach back to it. */
  readonly joint: string;
  readonly wings?: string;
  /** Round the outside of a bend. */
  readonly kerb?: string;
}

export function stretchOf({ track, pitch, rise, levelOf }: Layout, square: number): Stretch {
  const way = rowOf(track, square) % 2 === 0 ? 1 : -1;
  const [x, y] = [MARGIN + (columnOf(track, square) + 0.5) * pitch, levelOf(square)];
  const [from, to] = [x - (way * (pitch - POINT)) / 2, x + (way * (pitch + POINT)) / 2];
  const half = ROAD_WIDTH / 2;
  const { radius, inset } = BEND;
  const arc = (size: number, turn: number): string => `A${size} ${size} 0 0 ${Number(turn > 0)} `;
  const out = KERB_RADIUS - radius;

  if ((square - 1) % track.width === 0) {
    const [side, foot] = [x - way * (pitch / 2 - inset), y + rise / 2];
    const top = side + way * radius;
    return {
      line: `M${side} ${foot}V${y + radius}${arc(radius, way)}${top} ${y}H${to}`,
      joint: `M${side - half} ${foot}h${ROAD_WIDTH}`,
      kerb: `M${side - way * out} ${foot}V${y + radius}${arc(KERB_RADIUS, way)}${top} ${y - out}`,
    };
  }
  const joint = `M${from - way * POINT} ${y - half}L${from} ${y}l${-way * POINT} ${half}`;
  const wings = `${joint}H${from + way}V${y - half}Z`;
  if (square === track.length) return { line: `M${from} ${y}H${to - way * POINT}`, joint, wings };
  if (square % track.width !== 0) return { line: `M${from} ${y}H${to}`, joint, wings };

  const [side, head] = [x + way * (pitch / 2 - inset), y - rise / 2];
  const bottom = side - way * radius;
  return {
    line: `M${from} ${y}H${bottom}${arc(radius, -way)}${side} ${y - radius}V${head}`,
    joint,
    wings,
    kerb: `M${bottom} ${y + out}${arc(KERB_RADIUS, -way)}${side + way * out} ${y - radius}V${head}`,
  };
}
