import { useRef, type MouseEvent, type PointerEvent, type ReactNode } from 'react';
import type { Seat } from '../../../engine/game.ts';
import { spotsOf, squareNear, type Layout } from '../board/track/layout.ts';
import { Piece, seatUnder } from '../board/track/Piece.tsx';
import { Plates } from '../board/track/Plates.tsx';
import { Road } from '../board/track/Road.tsx';
import { useLayout } from '../board/track/use-layout.ts';
import { Viewport } from '../board/track/Viewport.tsx';
import { useSandboxWords, type Editing } from './editing.ts';
import { withRacer } from './situation.ts';

/** In pixels. A touch that wanders less than this is no drag. */
const STEADY = 8;

interface Grip {
  readonly seat: Seat;
  readonly x: number;
  readonly y: number;
  isDragged: boolean;
}

/** A touch on a piece chooses it, and one on a square sends it there. It can be dragged too. */
function Pieces(props: Editing & { layout: Layout }): ReactNode {
  const { layout, situation, entrants, chosen, choose, change } = props;
  const t = useSandboxWords();
  const grip = useRef<Grip>(undefined);
  const wasOnPiece = useRef(false);
  const spots = spotsOf(layout, entrants);

  function send(seat: Seat, { currentTarget, clientX, clientY }: MouseEvent<SVGSVGElement>): void {
    const point = new DOMPoint(clientX, clientY).matrixTransform(
      currentTarget.getScreenCTM()!.inverse(),
    );
    const square = squareNear(layout, point);
    if (square !== entrants[seat - 1]!.square) change(withRacer(situation, seat, { square }));
  }
  function pickUp(down: PointerEvent<SVGSVGElement>): void {
    const seat = seatUnder(down);
    wasOnPiece.current = seat > 0;
    if (!seat) return;
    choose(seat);
    grip.current = { seat, x: down.clientX, y: down.clientY, isDragged: false };
    down.currentTarget.setPointerCapture(down.pointerId);
  }
  function drag(move: PointerEvent<SVGSVGElement>): void {
    const held = grip.current;
    if (!held) return;
    held.isDragged ||= Math.hypot(move.clientX - held.x, move.clientY - held.y) > STEADY;
    if (held.isDragged) send(held.seat, move);
  }
  const letGo = (): void => (grip.current = undefined);

  return (
    <Viewport layout={layout} entrants={entrants} focus={[spots[chosen.seat - 1]!]}>
      <svg
        viewBox={`0 0 ${layout.width} ${layout.height}`}
        aria-hidden
        onPointerDown={pickUp}
        onPointerMove={drag}
        onPointerUp={letGo}
        onPointerCancel={letGo}
        onClick={(click) => wasOnPiece.current || send(chosen.seat, click)}
      >
        <Road layout={layout} racers={entrants.length} start={t('track.start')} />
        <Plates layout={layout} racers={entrants} />
        {entrants.map((entrant) => (
          <Piece
            key={entrant.seat}
            {...{ entrant, layout }}
            spot={spots[entrant.seat - 1]!}
            travel={undefined}
            isActive={false}
            isTarget={entrant === chosen}
            isShielded={false}
          />
        ))}
      </svg>
    </Viewport>
  );
}

export function PlacingTrack(editing: Editing): ReactNode {
  const area = useRef<HTMLDivElement>(null);
  const layout = useLayout(area, editing.edition.track);
  return (
    <div ref={area} className="tr-track">
      {layout && <Pieces {...editing} layout={layout} />}
    </div>
  );
}
