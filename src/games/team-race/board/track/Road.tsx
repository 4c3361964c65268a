import { clsx } from 'clsx';
import { memo, type ReactNode } from 'react';
import { signed } from '../../phrases.ts';
import { rowOf } from '../../track.ts';
import { LANE, ROW, type Layout, type Point } from './layout.ts';
import { pathThrough } from './route.ts';

const ROAD_WIDTH = 80;
const CHEQUERS_DOWN = 4;

const halfway = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** The middle line of one square's stretch of road: in, through its centre, and out. */
function stretchOf({ centreOf, track, pitch }: Layout, square: number): Point[] {
  const centre = centreOf(square);
  const from = square === 1 ? { x: centre.x, y: centre.y + ROW } : centreOf(square - 1);
  const onward = { x: centre.x + Math.sign(centre.x - from.x) * pitch * 0.9, y: centre.y };
  const to = square === track.length ? onward : centreOf(square + 1);
  return [halfway(from, centre), centre, halfway(centre, to)];
}

function Chequers({ width }: { width: number }): ReactNode {
  const height = ROAD_WIDTH / CHEQUERS_DOWN;
  const across = Math.round(width / height);
  const size = width / across;
  const dark = Array.from({ length: across * CHEQUERS_DOWN }, (_, index) => {
    const [column, row] = [index % across, Math.floor(index / across)];
    const corner = `M${column * size - width / 2} ${row * height - ROAD_WIDTH / 2}`;
    return (column + row) % 2 === 0 ? `${corner}h${size}v${height}h${-size}z` : '';
  });
  return <path className="tr-chequers" d={dark.join('')} />;
}

/** What is printed on a square, around its centre. */
function Print({
  layout: { track, pitch },
  square,
}: {
  layout: Layout;
  square: number;
}): ReactNode {
  if (square === track.length) return <Chequers width={pitch - 6} />;
  const marks = '?'.repeat(track.marks[square] ?? 0);
  const shift = track.shifts[square];
  const heading = rowOf(track, square) % 2 === 0 ? 1 : -1;
  const number = (
    <text className="tr-number" y={-14}>
      {square}
      {shift && marks && <tspan dx={5}>{marks}</tspan>}
    </text>
  );
  if (shift) {
    return (
      <>
        {number}
        <path
          className="tr-arrow"
          d="M-37-4H21L39 14 21 32H-37L-29 14Z"
          transform={`scale(${heading * Math.sign(shift)} 1)`}
        />
        <text className="tr-shift" y={25}>
          {signed(shift)}
        </text>
      </>
    );
  }
  const turn = square % track.width === 0 ? -90 : heading > 0 ? 0 : 180;
  return (
    <>
      {number}
      {marks ? (
        <text className="tr-marks" y={30}>
          {marks}
        </text>
      ) : (
        <path
          className="tr-heading"
          d="M-5-10 6 0-5 10"
          transform={`translate(0 13) rotate(${turn})`}
        />
      )}
    </>
  );
}

function Square({ layout, square }: { layout: Layout; square: number }): ReactNode {
  const { marks, shifts } = layout.track;
  const { x, y } = layout.centreOf(square);
  const shift = shifts[square];
  const kind = shift ? (shift > 0 ? 'on' : 'back') : marks[square] && 'marked';
  return (
    <g className={clsx('tr-square', kind && `tr-square-${kind}`)}>
      <path d={pathThrough(stretchOf(layout, square))} pathLength={100} strokeWidth={ROAD_WIDTH} />
      <g transform={`translate(${x} ${y})`}>
        <Print layout={layout} square={square} />
      </g>
    </g>
  );
}

/** All of the track that never moves. */
export const Road = memo(function Road({
  layout,
  start,
}: {
  layout: Layout;
  start: string;
}): ReactNode {
  const squares = Array.from({ length: layout.track.length }, (_, index) => index + 1);
  const road = pathThrough(squares.flatMap((square) => stretchOf(layout, square)));
  const laneY = layout.height - LANE / 2;
  return (
    <g aria-hidden>
      <path className="tr-road tr-road-shadow" d={road} />
      <path className="tr-road" d={road} />
      {squares.map((square) => (
        <Square key={square} layout={layout} square={square} />
      ))}
      <rect
        className="tr-lane"
        x={10}
        y={laneY - 36}
        width={layout.width - 20}
        height={68}
        rx={24}
      />
      <text className="tr-lane-name" x={layout.width - 30} y={laneY + 11}>
        {start}
      </text>
    </g>
  );
});
