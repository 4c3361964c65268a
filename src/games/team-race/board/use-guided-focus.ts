// Leads the focus through a decision: from a card to its target, and on to whatever comes next.
import {
  useLayoutEffect,
  useRef,
  type FocusEvent,
  type KeyboardEvent,
  type RefObject,
} from 'react';
import type { Picks } from './choosing.ts';
import { likeliestTarget } from './previews.ts';
import type { RaceScene } from './scene.ts';
import type { Chooser } from './use-chooser.ts';

/** Where the focus waits while there is nothing to decide. */
const REST = '[data-rest]';

// Space alone is no sign of it, since that also confirms for someone with a mouse.
let isByKeys = false;
addEventListener('keydown', ({ key }) => (isByKeys ||= key !== ' '), true);
addEventListener('pointerdown', () => (isByKeys = false), true);
// A screen reader's click comes from no pointer.
addEventListener('click', ({ detail }) => (isByKeys ||= detail === 0), true);

const cardAt = (index: number): string => `.tr-held:nth-of-type(${index + 1})`;

/** Selectors for the control that the decision needs next, the best first. */
function nextControls(scene: RaceScene, chooser: Chooser, putBack: number | undefined): string[] {
  const { picks, way, openCards, cardsNeeded, amounts, finals, targets } = chooser;
  if (scene.legal.length === 0) return [];
  if (scene.waiting?.type === 'cast') return ['.tr-gallery [aria-pressed="true"]'];
  if (putBack !== undefined) return [cardAt(putBack)];
  if (amounts.length > 1 && picks.amount === undefined)
    return ['.tr-amounts [aria-pressed="true"]'];
  if (finals.length === 0 && targets.size > 0) {
    return [`[data-anchor="seat-${likeliestTarget(scene.view, scene.me!.seat, targets)}"]`];
  }
  const wantsCard = way && openCards.size > 0 && picks.cards.length < cardsNeeded;
  const cards = ['.tr-held:focus', '.tr-held-open[aria-pressed="false"]'];
  const buttons = ['.tr-buttons [data-primary]', '.tr-buttons button'];
  if (finals.length > 0) return buttons;
  // A card that can't be played has been picked up to be read.
  return wantsCard ? cards : picks.cards.length > 0 ? [cardAt(picks.cards[0]!)] : buttons;
}

interface GuidedFocus {
  readonly ref: RefObject<HTMLDivElement | null>;
  readonly onFocus: () => void;
  readonly onBlur: (event: FocusEvent) => void;
  readonly onKeyDown: (event: KeyboardEvent) => void;
}

/** Props for the board. A new question takes the focus from no control outside it, nor from the log. */
export function useGuidedFocus(scene: RaceScene, chooser: Chooser): GuidedFocus {
  const ref = useRef<HTMLDivElement>(null);
  const hasHadFocus = useRef(false);
  /** Between one control and the next the page has the focus, which is not to have lost it. */
  const isPassing = useRef(false);
  const last = useRef<{ question: unknown; picks: Picks }>(undefined);

  useLayoutEffect(() => {
    if (isPassing.current) return;
    const board = ref.current!;
    const { picks } = chooser;
    const question = scene.legal.length > 0 && scene.view;
    const before = last.current;
    last.current = { question, picks };

    const focused = document.activeElement ?? document.body;
    const isLost =
      focused === document.body || (board.contains(focused) && focused.matches(':disabled'));
    const isSameQuestion = before?.question === question;
    const hasPicked =
      isSameQuestion && question && JSON.stringify(before.picks) !== JSON.stringify(picks);
    // A new page starts with the focus on its title, and a hotkey can pick a card from anywhere.
    if (!isLost && !hasPicked && !board.contains(focused) && !focused.matches('h1')) return;
    const hasMovedOn = hasPicked || (!isSameQuestion && !focused.matches('.log'));
    const isLed = isByKeys && (isLost || hasMovedOn || focused.matches(REST));
    if (!isLed && !isLost) return;

    const isPutBack = hasPicked && !chooser.hasPicked;
    const putBack = isPutBack ? before.picks.cards[0] : undefined;
    const next = (isLed ? nextControls(scene, chooser, putBack) : [])
      .map((selector) => board.querySelector<HTMLElement>(selector))
      .find(Boolean);
    if (next) next.focus();
    else if (hasHadFocus.current)
      board.querySelector<HTMLElement>(REST)?.focus({ preventScroll: true });
  });

  return {
    ref,
    onFocus() {
      hasHadFocus.current = true;
      isPassing.current = false;
    },
    onBlur({ relatedTarget }) {
      isPassing.current = relatedTarget !== null;
      setTimeout(() => (isPassing.current = false));
    },
    onKeyDown(event) {
      const pressesIt = isByKeys && event.key === ' ' && !(event.target as Element).matches(REST);
      if (pressesIt) event.stopPropagation();
      // A key that is held down must not go on to answer the next question too.
      if (event.repeat && event.key === 'Enter') event.preventDefault();
    },
  };
}
