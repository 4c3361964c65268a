import { clsx } from 'clsx';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { usesFocus } from '../../ui/keyboard-focus.ts';
import { boxAround, matching, type Box } from './targets.ts';
import './pointers.css';

interface PointersProps {
  /** The controls to touch next. It is asked in every frame. */
  find: () => HTMLElement[];
  /** A word to show on a control, in the place of the hand. */
  labelOf?: (control: HTMLElement) => string | undefined;
  /** A selector for what to look at. */
  look?: string;
}

interface Mark {
  readonly box: Box;
  readonly kind: 'look' | 'touch';
  /** A ring lies over the control's own focus outline, so it has to show the focus itself. */
  readonly hasFocus: boolean;
  readonly label: string | undefined;
}

const HAND =
  'M10 17V4.5a2.5 2.5 0 0 1 5 0V12a2.2 2.2 0 0 1 4 1 2.2 2.2 0 0 1 3.8 1.5A2 2 0 0 1 26 16.5V22c0 5-3 8-8 8-4 0-6-1.5-8-4.5L5 19c-1.5-2.5 1.5-4.5 3.3-2.8L10 18zM15 12v5M19 13v4.5M22.8 14.5V18';

/** Labelled controls often lie side by side, so their rings keep within them. */
const MARGINS = { look: 6, touch: 4, labelled: -1 };

const marksOn = (
  elements: readonly HTMLElement[],
  kind: Mark['kind'],
  labelOf?: PointersProps['labelOf'],
): Mark[] =>
  elements.flatMap((element) => {
    const label = labelOf?.(element);
    const box = boxAround(element, MARGINS[label ? 'labelled' : kind]);
    const hasFocus = element.matches(':focus-visible');
    return box ? { box, kind, hasFocus, label } : [];
  });

/** Brings the next control into view, and under the keyboard unless that is busy elsewhere. */
function lead(controls: readonly HTMLElement[]): void {
  const focused = document.activeElement as HTMLElement;
  controls[0]?.scrollIntoView({ block: 'nearest' });
  if (usesFocus() && !controls.includes(focused) && !focused.closest('header, dialog'))
    controls[0]?.focus();
}

/** Rings and a hand on what to touch, and dashes round what to look at. Touches pass through. */
export function Pointers({ find, labelOf, look }: PointersProps): ReactNode {
  const [marks, setMarks] = useState<Mark[]>([]);

  const follow = useEffectEvent((before: readonly HTMLElement[]): HTMLElement[] => {
    const controls = find();
    if (controls.some((control) => !before.includes(control))) lead(controls);
    const now = [
      ...marksOn(look ? matching(look) : [], 'look'),
      ...marksOn(controls, 'touch', labelOf),
    ];
    // Within this frame, so that a hand is never left on a control that is done.
    if (JSON.stringify(now) !== JSON.stringify(marks)) flushSync(() => setMarks(now));
    return controls;
  });
  // Parts of a board slide, grow and change with every pick, and nothing reports all of that.
  useEffect(() => {
    let controls: HTMLElement[] = [];
    let frame = requestAnimationFrame(function onFrame() {
      controls = follow(controls);
      frame = requestAnimationFrame(onFrame);
    });
    return () => cancelAnimationFrame(frame);
  }, []);

  // A part of a board may be the frame of reference for whatever is fixed inside it.
  return createPortal(
    <div className="pointers" aria-hidden>
      {marks.map(({ box, kind, hasFocus, label }, index) => (
        <div
          key={index}
          className={clsx(`pointer-${kind}`, hasFocus && 'pointer-focus')}
          style={box}
        >
          {label && <b>{label}</b>}
          {kind === 'touch' && !label && (
            <svg viewBox="0 0 28 32">
              <path d={HAND} />
            </svg>
          )}
        </div>
      ))}
    </div>,
    document.body,
  );
}
