import type { ReactNode } from 'react';
import type { Beat } from '../../../../ui/board.ts';
import { cssVariables } from '../../../../ui/css.ts';
import { COLUMNS, RUNNERS } from '../../columns.ts';
import type { CantStop, Column, View } from '../../types.ts';
import { Campfire, Climber } from './figures.tsx';
import { place, type Layout } from './layout.ts';

interface ClimbersProps {
  layout: Layout;
  view: View;
  beat: Beat<CantStop> | undefined;
}

/** On the top space a climber stands on the crag, clear of the number. */
export const climberY = (layout: Layout, column: Column, space: number): number =>
  space === layout.top(column) ? layout.peak(column) - layout.unit * 0.1 : layout.y(column, space);

/** The runners: on the ropes, falling off them, or waiting by the fire. */
export function Climbers({ layout, view, beat }: ClimbersProps): ReactNode {
  const ending = beat?.event.type === 'bust' || beat?.event.type === 'stop' ? beat : undefined;
  const shown = ending?.before ?? view;
  const columns = COLUMNS.filter((column) => shown.runners[column]);
  const waiting = RUNNERS - columns.length;
  const fireY = layout.ground + layout.unit * 0.55;

  return (
    <g>
      <g transform={place(layout.width / 2 - layout.unit * 1.2, fireY, layout.scale * 0.85)}>
        <Campfire />
        {Array.from({ length: waiting }, (_, index) => (
          <g key={index} transform={place(30 + index * 24, 0, 1)}>
            <Climber pose={view.phase === 'over' ? 'cheering' : 'standing'} />
          </g>
        ))}
      </g>
      {columns.map((column) => (
        <OnRope key={column} layout={layout} view={shown} beat={beat} column={column} />
      ))}
    </g>
  );
}

function OnRope({ layout, view, beat, column }: ClimbersProps & { column: Column }): ReactNode {
  const space = view.runners[column]!;
  const camp = view.banked[view.seat - 1]![column] ?? 0;
  const [x, y] = [layout.x(column), climberY(layout, column, space)];
  const motion = motionOf(beat, column);
  const from = layout.y(column, beat?.before.runners[column] ?? camp);
  const pose =
    motion === 'falling' ? motion : space === layout.top(column) ? 'cheering' : 'climbing';
  const style = cssVariables({
    '--from': `${from - y}px`,
    '--drop': `${layout.height + layout.unit - y}px`,
    '--drift': `${(column % 2 ? 1 : -1) * layout.unit}px`,
  });
  const trailEnd = Math.max(y, layout.y(column, layout.top(column)) + layout.unit * 0.45);

  return (
    <g className={motion && `cs-${motion}`} style={style}>
      <path
        className="cs-trail"
        d={`M${x} ${layout.y(column, camp) - (camp ? layout.unit * 0.35 : 0)}V${trailEnd}`}
        strokeWidth={layout.scale * 4.5}
      />
      <g key={space} className="cs-mover">
        <g transform={`${place(x, y, layout.scale * 1.08)} scale(${space % 2 ? 1 : -1} 1)`}>
          {motion !== 'falling' && <circle className="cs-halo" r={15} />}
          <Climber pose={pose} />
        </g>
      </g>
    </g>
  );
}

function motionOf(
  beat: Beat<CantStop> | undefined,
  column: Column,
): 'climbing' | 'falling' | 'resting' | 'trembling' | undefined {
  switch (beat?.event.type) {
    case 'climb':
      return beat.event.column === column ? 'climbing' : undefined;
    case 'bust':
      return 'falling';
    case 'stop':
      return 'resting';
    case 'roll':
      return Object.keys(beat.before.runners).length === RUNNERS ? 'trembling' : undefined;
    default:
      return undefined;
  }
}
