// A track that is too large to read whole is seen through a window, which follows the action.
import { useEffect, useEffectEvent, useRef, type MouseEvent, type ReactNode } from 'react';
import { cssVariables } from '../../../../ui/css.ts';
import { pawnStyle } from '../../../../ui/Pawn.tsx';
import { pace } from '../../../../ui/speed.ts';
import { Head } from '../art/Mascot.tsx';
import type { Entrant } from '../scene.ts';
import { useWords } from '../use-words.ts';
import { clamp, type Layout, type Point } from './layout.ts';
import { scrollToShow } from './window.ts';
import './viewport.css';

interface ViewportProps {
  layout: Layout;
  entrants: readonly Entrant[];
  /** What to keep in sight. If not all of it fits, the first point counts most. */
  focus: readonly Point[];
  /** The track's `svg`. */
  children: ReactNode;
}

function Window({ layout, entrants, focus, children }: ViewportProps): ReactNode {
  const t = useWords();
  const pane = useRef<HTMLDivElement>(null);
  const shown = useRef<Layout>(undefined);
  const { track, width, height, zoom = 1 } = layout;

  function show(points: readonly Point[]): void {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = pane.current!;
    const along = (axis: keyof Point, start: number, size: number): number =>
      zoom *
      scrollToShow(
        points.map((point) => point[axis]),
        start / zoom,
        size / zoom,
      );
    const isStill = pace() === 0 || matchMedia('(prefers-reduced-motion: reduce)').matches;
    pane.current!.scrollTo({
      left: along('x', scrollLeft, clientWidth),
      top: along('y', scrollTop, clientHeight),
      behavior: isStill || shown.current !== layout ? 'instant' : 'smooth',
    });
    shown.current = layout;
  }
  // Only when the action moves, so that a player can look elsewhere meanwhile.
  const follow = useEffectEvent(() => show(focus));
  const where = JSON.stringify(focus);
  useEffect(() => follow(), [where, layout]);

  function jump({ currentTarget, clientX }: MouseEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const share = clamp((clientX - left) / width, 0, 1);
    show([layout.centreOf(1 + Math.round(share * (track.length - 1)))]);
  }

  return (
    <div className="tr-viewport">
      <div
        ref={pane}
        className="tr-pane"
        role="group"
        aria-label={t('track.about', { length: track.length, width: track.width })}
        tabIndex={0}
        style={cssVariables({ '--width': `${width * zoom}px`, '--height': `${height * zoom}px` })}
      >
        {children}
      </div>
      {/* The whole race on one line. The roster says the same in words. */}
      <div className="tr-rail" aria-hidden>
        <div onClick={jump}>
          {entrants.map(({ seat, pawn, square, look }) => (
            <svg
              key={seat}
              viewBox="0 0 64 64"
              style={{ ...pawnStyle(pawn), left: `${(100 * (square - 1)) / (track.length - 1)}%` }}
            >
              <Head {...look} />
            </svg>
          ))}
        </div>
      </div>
    </div>
  );
}

export function Viewport(props: ViewportProps): ReactNode {
  return props.layout.zoom ? <Window {...props} /> : props.children;
}
