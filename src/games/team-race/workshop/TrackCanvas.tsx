import {
  useEffect,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
} from 'react';
import { useSize } from '../../../ui/use-size.ts';
import { within } from '../../../ui/workshop/typed.ts';
import { Meadow } from '../board/art/Meadow.tsx';
import { printedAt } from '../board/describe.ts';
import type { Point } from '../board/track/layout.ts';
import { Road } from '../board/track/Road.tsx';
import type { Track } from '../edition/types.ts';
import { editableSquares, shiftsFrom, type Print } from './edits.ts';
import { Markings } from './Markings.tsx';
import { pressOn, sheetFor, squareNear } from './pointing.ts';
import { useWords } from './use-words.ts';
import '../board/board.css';
import '../board/track/track.css';

/** In the track's units, in which a square is at least 100 across. */
const LEAST_DRAG = 80;
const RACERS = 6;

interface TrackCanvasProps {
  track: Track;
  square: number;
  onChoose: (square: number) => void;
  /** Changes the chosen square. */
  onPrint: (change: Partial<Print>) => void;
}

/** The game's own track. A touch chooses a square, and a drag from it draws its shift. */
export function TrackCanvas({ track, square, onChoose, onPrint }: TrackCanvasProps): ReactNode {
  const t = useWords();
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const sheet = useMemo(() => size && sheetFor(track, size), [track, size]);
  const { layout, scale = 1, scrolls } = sheet ?? {};
  const [drag, setDrag] = useState<{ shift: number; hasLeft: boolean }>();
  const [least, most] = editableSquares(track);
  const things = printedAt(track, square);

  useEffect(() => {
    frame.current!.querySelector('.tr-chosen')?.scrollIntoView({ block: 'nearest' });
  }, [square, size, track.length, track.width]);

  function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
    const { left, top } = currentTarget.getBoundingClientRect();
    return { x: (clientX - left) / scale, y: (clientY - top) / scale };
  }

  function onPointerDown(event: PointerEvent): void {
    const touched = squareNear(layout!, pointOf(event));
    if (event.button !== 0 || touched < least || touched > most) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    // A number that is being typed belongs to the square that was chosen until now.
    frame.current!.focus({ preventScroll: true, focusVisible: false });
    onChoose(touched);
    setDrag({ shift: 0, hasLeft: false });
  }

  function onPointerMove(event: PointerEvent): void {
    if (!drag) return;
    const [from, to] = [layout!.centreOf(square), pointOf(event)];
    const away = Math.hypot(to.x - from.x, to.y - from.y);
    // A thumb that lands near an edge and rolls over it has not drawn anything.
    if (!drag.hasLeft && away < LEAST_DRAG) return;
    const shift = within(squareNear(layout!, to) - square, shiftsFrom(track, square));
    if (shift !== drag.shift) setDrag({ shift, hasLeft: true });
  }

  function onPointerUp(): void {
    if (drag?.hasLeft) onPrint({ shift: drag.shift });
    setDrag(undefined);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    const press = isPlain && pressOn(track, square, event.key);
    if (!press) return;
    event.preventDefault();
    if ('square' in press) onChoose(press.square);
    else onPrint(press);
  }

  return (
    <div className="tr-canvas">
      <Meadow />
      <div
        ref={frame}
        className="tr-canvas-window"
        role="slider"
        tabIndex={0}
        aria-label={t('parts.track')}
        aria-description={t('squares.keys')}
        aria-valuemin={least}
        aria-valuemax={most}
        aria-valuenow={square}
        aria-valuetext={t(things.length > 0 ? 'track.square' : 'squares.title', { square, things })}
        onKeyDown={onKeyDown}
      >
        {layout && (
          <svg
            width={Math.floor(layout.width * scale)}
            height={Math.floor(layout.height * scale)}
            viewBox={`0 0 ${layout.width} ${layout.height}`}
            data-fits={!scrolls || undefined}
            aria-hidden
            onPointerDown={onPointerDown}
            onPointerMove={onPointerMove}
            onPointerUp={onPointerUp}
            onPointerCancel={() => setDrag(undefined)}
          >
            <Road layout={layout} racers={RACERS} start={t('track.start')} />
            <Markings
              layout={layout}
              square={square}
              drawn={drag?.hasLeft ? drag.shift : undefined}
            />
          </svg>
        )}
      </div>
      <p className="tr-canvas-help" aria-hidden>
        <span>{t('squares.help')}</span>
        <span>{t('squares.keys')}</span>
      </p>
    </div>
  );
}
