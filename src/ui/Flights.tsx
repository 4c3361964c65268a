import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { cssVariables } from './css.ts';
import './flights.css';

/** `from` and `to` name elements by their `data-anchor`. */
export interface Flight {
  readonly from: string;
  readonly to: string;
  readonly art: ReactNode;
}

/** Flies things across its positioned parent, one after another. A new `key` starts it again. */
export function Flights({ flights }: { flights: readonly Flight[] }): ReactNode {
  const layer = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const { parentElement, children } = layer.current!;
    const origin = layer.current!.getBoundingClientRect();
    flights.forEach((flight, index) => {
      const { style } = children[index] as HTMLElement;
      for (const end of ['from', 'to'] as const) {
        const anchor = parentElement!.querySelector(`[data-anchor="${flight[end]}"]`)!;
        const { x, y, width, height } = anchor.getBoundingClientRect();
        style.setProperty(`--${end}-x`, `${x + width / 2 - origin.x}px`);
        style.setProperty(`--${end}-y`, `${y + height / 2 - origin.y}px`);
      }
    });
    // Chromium keeps the ends that an animation had when it began, so it must not begin sooner.
    layer.current!.dataset.aimed = '';
  });

  return (
    <div ref={layer} className="flights" aria-hidden>
      {flights.map(({ art }, index) => (
        <span key={index} style={cssVariables({ '--late': index / Math.max(3, flights.length) })}>
          {art}
        </span>
      ))}
    </div>
  );
}
