import { clsx } from 'clsx';
import { useLayoutEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import type { Seat } from '../../../../engine/game.ts';
import { pawnShape, pawnStyle } from '../../../../ui/Pawn.tsx';
import { pace } from '../../../../ui/speed.ts';
import type { MoveEvent } from '../../events.ts';
import { Head } from '../art/Mascot.tsx';
import type { Entrant } from '../scene.ts';
import { travelMs } from '../timing.ts';
import type { Layout, Spot } from './layout.ts';
import { routeOf } from './route.ts';

const BOUNCE = 26;

const transformOf = ({ x, y, scale }: Spot): string => `translate(${x}px, ${y}px) scale(${scale})`;

/** Whose piece a pointer is on, or 0 if it is on none. */
export const seatUnder = ({ target }: MouseEvent): Seat =>
  Number((target as Element).closest<SVGElement>('[data-seat]')?.dataset.seat ?? 0);

/** A mascot on its team's disc, 84 across. */
export function Counter({ entrant }: { entrant: Entrant }): ReactNode {
  return (
    <g style={pawnStyle(entrant.pawn)}>
      <circle className="tr-disc" r={41} />
      <circle className="tr-disc-face" r={30} />
      <g transform="translate(-34 -36) scale(1.06)">
        <Head {...entrant.look} />
      </g>
      <path
        className="tr-team-shape"
        d={pawnShape(entrant.pawn)}
        transform="translate(29 27) scale(1.45)"
      />
    </g>
  );
}

/** One bounce for each square, or one high one for a leap. */
function bounces(spots: readonly Spot[], height: number): Keyframe[] {
  return spots.flatMap((spot, index) => {
    const next = spots[index + 1];
    const landed = { transform: transformOf(spot), easing: 'ease-out' };
    if (!next) return [landed];
    const top = { x: (spot.x + next.x) / 2, y: (spot.y + next.y) / 2 - height, scale: 1.2 };
    return [landed, { transform: transformOf(top), easing: 'ease-in' }];
  });
}

interface PieceProps {
  entrant: Entrant;
  layout: Layout;
  spot: Spot;
  /** The move that it is making, and where it stood before. */
  travel: { readonly hop: MoveEvent; readonly from: Spot } | undefined;
  isActive: boolean;
  isTarget: boolean;
  isShielded: boolean;
}

export function Piece(props: PieceProps): ReactNode {
  const { entrant, layout, spot, travel, isActive, isTarget, isShielded } = props;
  const element = useRef<SVGGElement>(null);
  const shown = useRef<MoveEvent>(undefined);

  useLayoutEffect(() => {
    if (!travel || shown.current === travel.hop) return;
    const { hop, from } = travel;
    shown.current = hop;
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const between = routeOf(layout, hop).slice(1, -1);
    const spots = [from, ...between.map((point) => ({ ...point, scale: 1 })), spot];
    const height = hop.leaps ? 3 * BOUNCE : hop.source === 'ground' ? 0 : BOUNCE;
    element.current!.animate(bounces(spots, height), travelMs(hop) * pace());
  });

  return (
    <g
      ref={element}
      className={clsx('tr-piece', isTarget && 'tr-piece-target', travel && 'tr-piece-moving')}
      data-seat={entrant.seat}
      style={{ transform: transformOf(spot) }}
    >
      {(isActive || isTarget) && <circle className="tr-halo" r={51} />}
      <Counter entrant={entrant} />
      {isShielded && <circle className="tr-shield" r={60} />}
      {entrant.you && <path className="tr-you" d="M-15-64H15L0-43Z" />}
    </g>
  );
}
