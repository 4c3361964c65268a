import { useRef, type KeyboardEventHandler, type PointerEvent, type ReactNode } from 'react';
import { useSize, type Size } from '../../ui/use-size.ts';
import './plot.css';

/** Room for what is drawn at the very edge. */
const MARGIN = 11;
/** A tap this near a stop means that stop. */
const SNAP_PIXELS = 9;

/** Steps from 0 to `last` go across, and shares from 0 to 1 go up. */
export interface Area extends Size {
  readonly last: number;
}

export const xOf = ({ width, last }: Area, step: number): number =>
  MARGIN + (width - 2 * MARGIN) * (last > 0 ? step / last : 0.5);

export const yOf = ({ height }: Area, share: number): number =>
  height / 2 + Math.max(height - 2 * MARGIN, 0.8 * height) * (0.5 - share);

export const pathThrough = (area: Area, shares: readonly number[]): string =>
  `M${shares.map((share, step) => `${xOf(area, step).toFixed(1)} ${yOf(area, share).toFixed(1)}`).join('L')}`;

interface PlotProps {
  last: number;
  value: number;
  label: string;
  valueText: string;
  description?: string;
  stops?: readonly number[];
  onChange: (step: number) => void;
  onKeyDown?: KeyboardEventHandler;
  children: (area: Area) => ReactNode;
}

/** A chart that is also a slider over its steps. */
export function Plot(props: PlotProps): ReactNode {
  const { last, value, label, valueText, description, stops = [], onChange, children } = props;
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const area = size && { ...size, last };

  function pointAt({ clientX, currentTarget }: PointerEvent, magnets: readonly number[]): void {
    if (!area) return;
    const x = clientX - currentTarget.getBoundingClientRect().left;
    const distance = (step: number): number => Math.abs(xOf(area, step) - x);
    const [stop] = magnets
      .filter((step) => distance(step) <= SNAP_PIXELS)
      .sort((a, b) => distance(a) - distance(b));
    const nearest = Math.round(((x - MARGIN) / (area.width - 2 * MARGIN)) * last);
    const step = stop ?? Math.max(0, Math.min(last, nearest));
    if (step !== value) onChange(step);
  }

  return (
    <div
      ref={frame}
      className="plot"
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        pointAt(event, stops);
      }}
      onPointerMove={(event) => {
        // A finger that only trembles keeps its stop.
        const magnets = stops.includes(value) ? [value] : [];
        if (event.currentTarget.hasPointerCapture(event.pointerId)) pointAt(event, magnets);
      }}
    >
      {area && (
        <svg aria-hidden>
          {[0, 0.5, 1].map((share) => (
            <path
              key={share}
              className="plot-rule"
              d={`M${MARGIN} ${yOf(area, share)}H${area.width - MARGIN}`}
            />
          ))}
          <text x={MARGIN + 2} y={yOf(area, 1) + 11}>
            100
          </text>
          <text x={MARGIN + 2} y={yOf(area, 0) - 4}>
            0
          </text>
          <path className="plot-cursor" d={`M${xOf(area, value)} 0V${area.height}`} />
          {children(area)}
        </svg>
      )}
      <input
        type="range"
        max={last}
        value={value}
        aria-label={label}
        aria-valuetext={valueText}
        aria-description={description}
        onChange={({ target }) => onChange(target.valueAsNumber)}
        onKeyDown={props.onKeyDown}
      />
    </div>
  );
}
