import type { ReactNode } from 'react';
import { Die } from '../../../ui/Die.tsx';
import { pawnStyle } from '../../../ui/Pawn.tsx';
import { COLUMNS } from '../columns.ts';
import type { Column } from '../types.ts';
import { Climber, Tent } from './mountain/figures.tsx';
import { layOut, place } from './mountain/layout.ts';
import { Rope } from './mountain/Rope.tsx';
import { Scenery } from './mountain/Scenery.tsx';
import './mountain/mountain.css';

const layout = layOut({ width: 520, height: 520 }, 135);

const OWNERS: Partial<Record<Column, number>> = { 4: 2, 7: 0, 11: 1 };

// prettier-ignore
const TENTS = [[3, 2, 1], [5, 4, 3], [6, 3, 0], [8, 5, 0], [8, 2, 2], [9, 6, 1], [10, 2, 3]] as const;

// prettier-ignore
const CLIMBERS = [[6, 8], [8, 9], [10, 5]] as const;

const at = (column: Column, space: number, size: number): string =>
  place(layout.x(column), layout.y(column, space), layout.scale * size);

/** The picture on the box's lid. Its top quarter is left clear for the title. */
export function Cover(): ReactNode {
  return (
    <svg viewBox={`0 0 ${layout.width} ${layout.height}`} style={pawnStyle(0)} aria-hidden>
      <Scenery layout={layout} />
      {COLUMNS.map((column) => (
        <Rope key={column} layout={layout} column={column} owner={OWNERS[column]} />
      ))}
      {TENTS.map(([column, space, pawn], index) => (
        <g key={index} transform={at(column, space, 1.15)} style={pawnStyle(pawn)}>
          <Tent pawn={pawn} />
        </g>
      ))}
      {CLIMBERS.map(([column, space]) => (
        <g key={column} transform={at(column, space, 1.5)}>
          <Climber pose="climbing" />
        </g>
      ))}
    </svg>
  );
}

export const Pieces = (): ReactNode => (
  <>
    <Die value={5} seed={12} />
    <Die value={3} seed={5} />
  </>
);
