import { useRef, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { within } from '../../../ui/workshop/typed.ts';
import type { Layout } from '../board/mountain/layout.ts';
import { LIMITS } from '../edition/limits.ts';
import { ORIGINAL } from '../edition/original.ts';
import type { Column } from '../types.ts';
import { useWords } from './use-words.ts';

/** A pull of this many pieces' heights is one space. */
const PULL = 0.75;
const KEY_STEPS: Partial<Record<string, number>> = {
  ArrowUp: 1,
  ArrowRight: 1,
  ArrowDown: -1,
  ArrowLeft: -1,
};

interface RopeHandleProps {
  layout: Layout;
  column: Column;
  isChosen: boolean;
  onChoose: () => void;
  onChange: (height: number, gesture?: string) => void;
}

/** Lies over a rope, to be pulled up or down. The tag at its foot counts the spaces. */
export function RopeHandle(props: RopeHandleProps): ReactNode {
  const { layout, column, isChosen, onChoose, onChange } = props;
  const t = useWords();
  const height = layout.top(column);
  // The mountain is laid out anew as it grows, so a pull is measured from where it began.
  const grip = useRef<{ y: number; height: number; step: number; gesture: string }>(undefined);

  function onPointerDown({ currentTarget, pointerId, clientY, timeStamp }: PointerEvent): void {
    currentTarget.setPointerCapture(pointerId);
    grip.current = { y: clientY, height, step: layout.unit * PULL, gesture: `pull ${timeStamp}` };
    onChoose();
  }

  function onPointerMove({ clientY }: PointerEvent): void {
    const from = grip.current;
    if (!from) return;
    const next = within(from.height + Math.trunc((from.y - clientY) / from.step), LIMITS.height);
    if (next !== height) onChange(next, from.gesture);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    onChange(height + step);
  }

  return (
    <div
      className="cs-handle"
      role="slider"
      tabIndex={0}
      aria-label={t('ropes.title', { column })}
      aria-orientation="vertical"
      aria-valuemin={LIMITS.height[0]}
      aria-valuemax={LIMITS.height[1]}
      aria-valuenow={height}
      data-chosen={isChosen || undefined}
      data-changed={height !== ORIGINAL.heights[column] || undefined}
      style={{ left: layout.x(column) - layout.columnWidth / 2, width: layout.columnWidth }}
      onFocus={onChoose}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onLostPointerCapture={() => (grip.current = undefined)}
      onKeyDown={onKeyDown}
    >
      <b>{height}</b>
    </div>
  );
}
