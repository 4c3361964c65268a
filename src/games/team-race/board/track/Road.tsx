import { clsx } from 'clsx';
import { memo, type ReactNode } from 'react';
import type { Track } from '../../edition/types.ts';
import { signed } from '../../phrases.ts';
import { rowOf } from '../../track.ts';
import { chequers, Trophy } from '../art/props.tsx';
import { Grid } from './Grid.tsx';
import type { Layout } from './layout.ts';
import { POINT, ROAD_WIDTH, stretchOf } from './stretch.ts';

const CHEQUERS_DOWN = 5;

function Finish({ layout: { track, pitch } }: { layout: Layout }): ReactNode {
  const isOnBend = (track.length - 1) % track.width === 0;
  const width = pitch - POINT;
  const height = ROAD_WIDTH / CHEQUERS_DOWN;
  const across = Math.round(width / height);
  const place = `translate(${-width / 2} ${-ROAD_WIDTH / 2}) scale(${width / across} ${height})`;
  return (
    <g className="tr-chequers">
      {!isOnBend && <path d={chequers(across, CHEQUERS_DOWN)} transform={place} />}
      <circle r={31} />
      <g transform="translate(0 23) scale(.82)">
        <Trophy />
      </g>
    </g>
  );
}

/** What is printed on a square, around its centre. */
function Print({ track, square }: { track: Track; square: number }): ReactNode {
  const marks = '?'.repeat(track.marks[square] ?? 0);
  const shift = track.shifts[square];
  const heading = rowOf(track, square) % 2 === 0 ? 1 : -1;
  return (
    <>
      <text className="tr-number" y={shift || marks ? -13 : 11}>
        {square}
        {shift && marks && <tspan dx={4}>{marks}</tspan>}
      </text>
      {shift ? (
        <>
          <path
            className="tr-arrow"
            d="M-35-4H21L37 14 21 32H-35L-30 14Z"
            transform={`scale(${heading * Math.sign(shift)} 1)`}
          />
          <text className="tr-shift" y={25}>
            {signed(shift)}
          </text>
        </>
      ) : (
        marks && (
          <text className="tr-marks" y={29}>
            {marks}
          </text>
        )
      )}
    </>
  );
}

function Square({ layout, square }: { layout: Layout; square: number }): ReactNode {
  const { track } = layout;
  const { x, y } = layout.centreOf(square);
  const { line, joint, wings } = stretchOf(layout, square);
  const shift = track.shifts[square];
  const kind = shift ? (shift > 0 ? 'on' : 'back') : track.marks[square] ? 'marked' : 'plain';
  return (
    <g className={clsx('tr-square', `tr-square-${kind}`)}>
      <path className="tr-tile" d={line} strokeWidth={ROAD_WIDTH} />
      {wings && <path className="tr-wings" d={wings} />}
      <path className="tr-joint" d={joint} />
      <g transform={`translate(${x} ${y})`}>
        {square === track.length ? (
          <Finish layout={layout} />
        ) : (
          <Print track={track} square={square} />
        )}
      </g>
    </g>
  );
}

interface RoadProps {
  layout: Layout;
  racers: number;
  start: string;
}

/** All of the track that never moves. */
export const Road = memo(function Road({ layout, racers, start }: RoadProps): ReactNode {
  const squares = Array.from({ length: layout.track.length }, (_, index) => index + 1);
  const stretches = squares.map((square) => stretchOf(layout, square));
  const road = stretches
    .map(({ line }) => line)
    .join('')
    .replace(/(?<=.)M/g, 'L');
  const kerbs = stretches.flatMap(({ kerb }) => kerb ?? []);
  return (
    <g>
      <Grid layout={layout} racers={racers} name={start} />
      <path className="tr-road tr-road-shadow" d={road} />
      <g className="tr-kerbs">
        <path d={kerbs.join('')} />
        <path d={kerbs.join('')} />
        {kerbs.map((kerb) => (
          <path key={kerb} d={kerb} pathLength={8} />
        ))}
      </g>
      <path
        className="tr-road"
        d={`${road}h${rowOf(layout.track, squares.length) % 2 === 0 ? 4 : -4}`}
      />
      {squares.map((square) => (
        <Square key={square} layout={layout} square={square} />
      ))}
    </g>
  );
});
