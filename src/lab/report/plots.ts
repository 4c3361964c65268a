// Every plot is drawn at a phone's width and scaled by the page. Its colours are the page's.
import * as Plot from '@observablehq/plot';
import type { Estimate, Interval } from '../stats/estimate.ts';
import type { LabResult } from '../study/result-types.ts';
import { Markup } from './markup.ts';
import type { Words } from './words.ts';

export const WIDTH = 340;
const ROW_HEIGHT = 27;

/** What the sections of a report are made with. */
export interface Desk {
  readonly result: LabResult;
  readonly words: Words;
  readonly document: Document;
}

export function draw({ document }: Desk, label: string, options: Plot.PlotOptions): Markup {
  const svg = Plot.plot({
    document,
    width: WIDTH,
    className: 'plot',
    ariaLabel: label,
    ...options,
  });
  svg.querySelector('style')?.remove();
  svg.setAttribute('role', 'img');
  for (const group of svg.querySelectorAll('[aria-label]')) group.removeAttribute('aria-label');
  // Plot writes every digit of a coordinate.
  return new Markup(svg.outerHTML.replace(/<[^>]*>/g, (tag) => tag.replace(/(\.\d\d)\d+/g, '$1')));
}

export interface Dot extends Estimate {
  readonly label: string;
  readonly flagged?: boolean;
}

export interface Scale {
  /** What the dots are held against. */
  readonly reference: number;
  /** The half-width of a shaded band around it. */
  readonly band?: number;
  readonly domain: Interval;
  readonly format: (value: number) => string;
}

/** The least domain that holds these intervals and the reference, with some air. */
export function domainOf(dots: readonly Estimate[], reference: number, band = 0): Interval {
  const ends = [reference - band, reference + band, ...dots.flatMap(({ interval }) => interval)];
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  return [low - (high - low) / 25, high + (high - low) / 25];
}

/** A dot and its interval for each row. Those beyond chance are filled and coloured. */
export function dotPlot(desk: Desk, label: string, dots: readonly Dot[], scale: Scale): Markup {
  const { reference, band, domain, format } = scale;
  const y = (_: Dot, at: number): number => at;
  const colour = ({ flagged, value }: Dot): string => {
    if (!flagged) return 'var(--faint-ink)';
    return value > reference ? 'var(--above)' : 'var(--below)';
  };
  // A Han character is about twice as wide as a Latin one.
  const widths = dots.map(
    ({ label }) => label.length + (label.match(/[^\0-\u2e7f]/g)?.length ?? 0),
  );
  const marginLeft = Math.min(130, Math.max(76, 14 + 6.6 * Math.max(...widths)));
  return draw(desk, label, {
    height: dots.length * ROW_HEIGHT + 30,
    marginTop: 4,
    marginBottom: 26,
    marginLeft,
    marginRight: 48,
    color: { type: 'identity' },
    x: {
      domain,
      ticks: 4,
      tickSize: 0,
      tickPadding: 8,
      tickFormat: format,
      label: null,
      grid: true,
    },
    y: { type: 'point', domain: dots.map(y), axis: null },
    marks: [
      band
        ? Plot.rectX([0], { x1: reference - band, x2: reference + band, fill: 'var(--band)' })
        : null,
      Plot.ruleX([reference], { strokeOpacity: 0.6 }),
      Plot.ruleY(dots, {
        y,
        x1: ({ interval }: Dot) => interval[0],
        x2: ({ interval }: Dot) => interval[1],
        stroke: colour,
        strokeWidth: 2.5,
        strokeLinecap: 'round',
      }),
      Plot.dot(dots, {
        y,
        x: 'value',
        r: 4.5,
        stroke: colour,
        fill: (dot: Dot) => (dot.flagged ? colour(dot) : 'var(--card)'),
      }),
      Plot.text(dots, {
        y,
        text: 'label',
        frameAnchor: 'left',
        dx: -marginLeft,
        fontSize: 13,
        lineWidth: (marginLeft - 4) / 13,
        textOverflow: 'ellipsis',
      }),
      Plot.text(dots, {
        y,
        text: ({ value }: Dot) => format(value),
        frameAnchor: 'right',
        dx: 48,
        fontSize: 13,
        fontWeight: 700,
        fill: colour,
      }),
    ],
  });
}
