import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { pawnStyle } from '../../../../ui/Pawn.tsx';
import type { Column } from '../../types.ts';
import { Flag } from './figures.tsx';
import { place, type Layout } from './layout.ts';

interface RopeProps {
  layout: Layout;
  column: Column;
  /** The pawn of whoever has claimed it. */
  owner?: number;
  isJustClaimed?: boolean;
  /** Set when all three climbers are on other ropes. */
  isOutOfReach?: boolean;
}

/** A column: a knot for each space, and its number on the top one. */
export function Rope({ layout, column, owner, isJustClaimed, isOutOfReach }: RopeProps): ReactNode {
  const { scale } = layout;
  const top = layout.top(column);
  const x = layout.x(column);
  const line = `M${x} ${layout.ground}V${layout.y(column, top)}`;
  const isClaimed = owner !== undefined;

  return (
    <g
      className={clsx('cs-rope', {
        'cs-claimed': isClaimed,
        'cs-just-claimed': isJustClaimed,
        'cs-out-of-reach': isOutOfReach && !isClaimed,
      })}
      style={isClaimed ? pawnStyle(owner) : undefined}
    >
      <g className="cs-line">
        <path className="cs-cord-shadow" d={line} strokeWidth={scale * (isClaimed ? 6 : 4.2)} />
        <path
          className="cs-cord"
          d={line}
          strokeWidth={scale * (isClaimed ? 4 : 2.2)}
          pathLength={1}
        />
        <path
          className="cs-twist"
          d={line}
          strokeWidth={scale * (isClaimed ? 4 : 2.2)}
          strokeDasharray={`${scale} ${scale * 2.4}`}
        />
        <path
          className="cs-peg"
          d="M-2.5-3h5l-1 7h-3z"
          transform={place(x, layout.ground, scale)}
        />
        {!isClaimed &&
          Array.from({ length: top - 1 }, (_, index) => (
            <circle
              key={index}
              className="cs-knot"
              r={4.2}
              transform={place(x, layout.y(column, index + 1), layout.fit(column))}
            />
          ))}
      </g>
      {isClaimed && (
        <g transform={place(x, layout.peak(column), scale)}>
          <Flag pawn={owner} />
        </g>
      )}
      <g className="cs-number" transform={place(x, layout.y(column, top), scale)}>
        <circle r={12.5} />
        <circle className="cs-rim" r={10.6} />
        <text y={5.2}>{column}</text>
      </g>
    </g>
  );
}
