import type { ReactNode } from 'react';
import { within } from '../../../ui/workshop/typed.ts';
import { toneOf } from '../board/previews.ts';
import type { Layout } from '../board/track/layout.ts';
import { isSquareChanged, printOn } from './edits.ts';
import { squaresOf } from './pointing.ts';

/** How far from a square's centre an arrow begins and ends, to leave its print in sight. */
const CLEARANCE = 34;

interface ArrowProps {
  layout: Layout;
  square: number;
  shift: number;
}

export function Arrow({ layout: { track, centreOf }, square, shift }: ArrowProps): ReactNode {
  const [from, to] = [centreOf(square), centreOf(within(square + shift, [1, track.length]))];
  const [across, down] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(across, down);
  // It bows upward, or toward the middle where that would take it off the board.
  const side =
    Math.abs(across) > 20 ? Math.sign(across) : Math.sign(down) * (from.x < 200 ? 1 : -1);
  const bow = (side * (80 + length / 12)) / length;
  const top = { x: from.x + across / 2 + down * bow, y: from.y + down / 2 - across * bow };
  const [start, end] = [from, to].map(({ x, y }) => {
    const share = CLEARANCE / Math.hypot(top.x - x, top.y - y);
    return `${x + (top.x - x) * share} ${y + (top.y - y) * share}`;
  });
  const line = `M${start}Q${top.x} ${top.y} ${end}`;
  const heading = (Math.atan2(to.y - top.y, to.x - top.x) * 180) / Math.PI;
  return (
    <g className={`tr-shift-arrow ${toneOf(shift)}`}>
      <ellipse cx={to.x} cy={to.y} rx={44} ry={40} />
      <path d={line} />
      <path d={line} />
      <polygon
        points="18 0 -16 -21 -9 0 -16 21"
        transform={`translate(${end}) rotate(${heading})`}
      />
    </g>
  );
}

interface MarkingsProps {
  layout: Layout;
  square: number;
  /** The shift that a drag would leave. */
  drawn: number | undefined;
}

/** The designer's marks over the track: a pin in each changed square, and the chosen one's arrow. */
export function Markings({ layout, square, drawn }: MarkingsProps): ReactNode {
  const { track, pitch, centreOf } = layout;
  const { x, y } = centreOf(square);
  const shift = drawn ?? printOn(track, square).shift;
  const changed = squaresOf(track).filter((at) => at < track.length && isSquareChanged(track, at));
  const frame = { x: x - pitch / 2, y: y - 47, width: pitch, height: 94, rx: 22 };
  return (
    <g>
      <g className="tr-chosen">
        <rect {...frame} />
        <rect {...frame} />
      </g>
      {changed.map((at) => (
        <circle
          key={at}
          className="tr-pin"
          cx={centreOf(at).x + pitch / 2 - 14}
          cy={centreOf(at).y - 36}
          r={12}
        />
      ))}
      {shift !== 0 && <Arrow layout={layout} square={square} shift={shift} />}
    </g>
  );
}
