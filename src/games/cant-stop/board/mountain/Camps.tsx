import type { ReactNode } from 'react';
import type { Beat, TablePlayer } from '../../../../ui/board.ts';
import { cssVariables } from '../../../../ui/css.ts';
import { pawnStyle } from '../../../../ui/Pawn.tsx';
import { COLUMNS } from '../../columns.ts';
import type { CantStop, Column, View } from '../../types.ts';
import { Tent } from './figures.tsx';
import { place, type Layout } from './layout.ts';

type Spot = readonly [x: number, y: number, size: number];

// prettier-ignore
const SPOTS_BY_TENTS: readonly (readonly Spot[])[] = [
  [[0, 0, 0.92]],
  [[-7.5, 0, 0.7], [7.5, 0, 0.7]],
  [[0, -6, 0.6], [-8, 5, 0.6], [8, 5, 0.6]],
  [[-7.5, -6, 0.56], [7.5, -6, 0.56], [-7.5, 6, 0.56], [7.5, 6, 0.56]],
];

// prettier-ignore
const SPOTS_BESIDE_CLIMBER: readonly Spot[] = [[-12, 5, 0.58], [12, 5, 0.58], [-12, -7, 0.58]];

interface CampsProps {
  layout: Layout;
  view: View;
  beat: Beat<CantStop> | undefined;
  players: readonly TablePlayer[];
}

/** Everyone's banked progress. Tents that share a space make room for each other. */
export function Camps({ layout, view, beat, players }: CampsProps): ReactNode {
  const camp = ({ seat, pawn }: TablePlayer, column: Column): ReactNode => {
    const space = view.banked[seat - 1]![column];
    if (!space || view.claimed[column]) return null;

    const sharing = players.filter((other) => view.banked[other.seat - 1]![column] === space);
    const spots =
      view.runners[column] === space ? SPOTS_BESIDE_CLIMBER : SPOTS_BY_TENTS[sharing.length - 1]!;
    const [dx, dy, size] = spots[sharing.findIndex((other) => other.seat === seat)]!;
    const y = layout.y(column, space);
    const from = beat ? (beat.before.banked[seat - 1]![column] ?? 0) : space;

    return (
      <g
        key={`${seat}:${column}`}
        className={from === space ? undefined : 'cs-pitching'}
        style={{
          ...pawnStyle(pawn),
          ...cssVariables({ '--from': `${layout.y(column, from) - y}px` }),
        }}
      >
        <g transform={`${place(layout.x(column), y, layout.fit(column))} ${place(dx, dy, size)}`}>
          <Tent pawn={pawn} />
        </g>
      </g>
    );
  };

  return <g>{COLUMNS.flatMap((column) => players.map((player) => camp(player, column)))}</g>;
}
