import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { heightOf } from '../../columns.ts';
import type { Chooser } from '../chooser.ts';
import type { Landing, Option } from '../outlook.ts';
import { climberY } from './Climbers.tsx';
import { Climber } from './figures.tsx';
import { place, type Layout } from './layout.ts';

/** A double shows only where it ends. */
const endsOf = ({ landings }: Option): Landing[] =>
  landings.filter(({ column }, index) => landings[index + 1]?.column !== column);

/** A ring on every space that the roll can reach. Pointing at one shows its whole choice. */
export function Previews({ layout, chooser }: { layout: Layout; chooser: Chooser }): ReactNode {
  const { options, previewed, preview, choose } = chooser;
  return options.map((option) => (
    <g
      key={option.number}
      className={clsx('cs-preview', {
        'cs-previewed': option === previewed,
        'cs-passed-over': previewed && option !== previewed,
        'cs-touchable': choose,
      })}
      onPointerEnter={() => preview(option)}
      onPointerLeave={() => preview(undefined)}
      onClick={() => choose?.(option)}
    >
      {endsOf(option).map(({ column, to }) => {
        const isTop = to === heightOf(column);
        const x = layout.x(column);
        return (
          <g key={column} data-landing={`${column}:${to}`}>
            <g transform={place(x, layout.y(column, to), layout.scale)}>
              <circle className="cs-reach" r={16} />
              <circle className="cs-ring" r={isTop ? 15 : 11} />
            </g>
            {option === previewed && (
              <g
                className="cs-ghost"
                transform={place(x, climberY(layout, column, to), layout.scale)}
              >
                <Climber pose={isTop ? 'cheering' : 'climbing'} />
              </g>
            )}
          </g>
        );
      })}
    </g>
  ));
}
