import { clsx } from 'clsx';
import { memo, useId, type ReactNode } from 'react';
import type { Seat } from '../../engine/game.ts';
import type { Review } from '../../lab/review/review.ts';
import { pawnShape, pawnStyle } from '../../ui/Pawn.tsx';
import type { Reel } from '../replay/viewing.ts';
import { sideOf } from './findings.ts';
import { pathThrough, xOf, yOf, type Area } from './Plot.tsx';
import { SIGNS } from './Badge.tsx';

interface CurvesProps extends Area, Pick<Reel, 'recording' | 'film'> {
  review: Review;
  /** Their side is drawn boldest, and their mistakes get signs. */
  seat: Seat;
}

/** The part of the graph that stays as it is while the game is stepped through. */
export const Curves = memo(function Curves(props: CurvesProps): ReactNode {
  const { recording, film, review, seat, ...area } = props;
  const wash = useId();
  const chosen = sideOf(review, seat);
  const pawnAt = (at: Seat): number => recording.seats[at - 1]!.pawn;
  const lines = review.sides.map((_, side) =>
    film.frames.map(({ entries }) => review.chances[entries]![side]!),
  );
  // The first frame comes after any deal, which may have moved the chances already.
  const pathOf = (side: number): string =>
    `M${xOf(area, 0)} ${yOf(area, review.sides[side]!.start)}L${pathThrough(area, lines[side]!).slice(1)}`;
  const order = [...lines.keys()].sort((a, b) => Number(a === chosen) - Number(b === chosen));
  const marked = review.decisions
    .filter((one) => one.mark && (one.seat === seat || one.mark === 'blunder'))
    .sort((a, b) => Number(a.seat === seat) - Number(b.seat === seat) || a.loss - b.loss);

  return (
    <>
      <linearGradient
        id={wash}
        className="curve-wash"
        x2="0"
        y2="1"
        style={pawnStyle(pawnAt(seat))}
      >
        <stop stopOpacity={0.5} />
        <stop offset="1" stopOpacity={0.04} />
      </linearGradient>
      <path
        fill={`url(#${wash})`}
        d={`${pathThrough(area, lines[chosen]!)}V${yOf(area, 0)}H${xOf(area, 0)}Z`}
      />
      {order.map((side) => (
        <path
          key={side}
          className={clsx('plot-line', side !== chosen && 'curve-other')}
          style={pawnStyle(pawnAt(review.sides[side]!.seats[0]!.seat))}
          d={pathOf(side)}
        />
      ))}
      {marked.map(({ index, seat: mover, mark }) => {
        const frame = film.frameOf(index);
        const share = lines[sideOf(review, mover)]![frame]!;
        const isSlight = mark === 'inaccuracy';
        return (
          <g key={index} transform={`translate(${xOf(area, frame)} ${yOf(area, share)})`}>
            {mover === seat ? (
              <g className="curve-mark" data-rating={mark}>
                <circle r={isSlight ? 3.5 : 8} />
                {!isSlight && <text y={3.8}>{SIGNS[mark!]}</text>}
              </g>
            ) : (
              <path
                className="curve-slip"
                style={pawnStyle(pawnAt(mover))}
                d={pawnShape(pawnAt(mover))}
              />
            )}
          </g>
        );
      })}
    </>
  );
});
