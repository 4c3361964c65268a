import { clsx } from 'clsx';
import type { PointerEvent, ReactNode } from 'react';
import type { View } from '../../types.ts';
import type { Chooser } from '../chooser.ts';
import type { Landing, Option } from '../outlook.ts';
import { climberY } from './Climbers.tsx';
import { Climber } from './figures.tsx';
import { place, type Layout } from './layout.ts';

interface PreviewsProps {
  layout: Layout;
  view: View;
  chooser: Chooser;
}

/** A double shows only where it ends. */
const endsOf = ({ landings }: Option): Landing[] =>
  landings.filter(({ column }, index) => landings[index + 1]?.column !== column);

/** A ring on every space that the roll can reach. A finger's first tap previews, as pointing does. */
export function Previews({ layout, view, chooser }: PreviewsProps): ReactNode {
  const { options, previewed, preview, choose } = chooser;
  const pointAt = (option?: Option) => (event: PointerEvent) => {
    if (event.pointerType === 'mouse') preview(option);
  };

  return options.map((option) => (
    <g
      key={option.number}
      className={clsx('cs-preview', {
        'cs-previewed': option === previewed,
        'cs-passed-over': previewed && option !== previewed,
        'cs-touchable': choose,
      })}
      onPointerEnter={pointAt(option)}
      onPointerLeave={pointAt()}
      onClick={() => (option === previewed ? choose?.(option) : preview(option))}
    >
      {endsOf(option).map((landing) => (
        <Ring
          key={landing.column}
          layout={layout}
          view={view}
          {...landing}
          hasGhost={option === previewed}
        />
      ))}
    </g>
  ));
}

function Ring(props: Omit<PreviewsProps, 'chooser'> & Landing & { hasGhost: boolean }): ReactNode {
  const { layout, view, column, to, top, hasGhost } = props;
  const x = layout.x(column);
  const isTop = to === top;
  const isBare = !isTop && !hasGhost && !view.banked.some((camps) => camps[column] === to);
  return (
    <g data-landing={`${column}:${to}`}>
      <g transform={place(x, layout.y(column, to), isTop ? layout.scale : layout.fit(column))}>
        <circle className="cs-reach" r={17} />
        <circle className={clsx('cs-ring', isBare && 'cs-numbered')} r={isTop ? 15 : 11} />
        {isBare && <text y={4.4}>{column}</text>}
      </g>
      {hasGhost && (
        <g className="cs-ghost" transform={place(x, climberY(layout, column, to), layout.scale)}>
          <Climber pose={isTop ? 'cheering' : 'climbing'} />
        </g>
      )}
    </g>
  );
}
