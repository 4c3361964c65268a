import { useState } from 'react';
import type { Seat } from '../../../engine/game.ts';
import { cardWorth } from '../bots/worth.ts';
import { sorted, type Card } from '../cards.ts';
import type { Move } from '../types.ts';
import { choicesIn, NO_PICKS, steppedBack, touchCard, touchTarget, touchWay } from './choosing.ts';
import type { Choices, Picks, Touch } from './choosing.ts';
import { nextTouch, type NextTouch } from './next-touch.ts';
import { landingsOf, type Landing } from './previews.ts';
import type { RaceScene } from './scene.ts';

export interface Chooser extends Choices {
  readonly hand: readonly Card[];
  readonly picks: Picks;
  readonly hasPicked: boolean;
  /** The viewer has declined, and the pause has yet to run out. */
  readonly isLettingGo: boolean;
  /** The move that is pointed at or has the focus. */
  readonly pointed: Move | undefined;
  /** What to touch next to follow the coach's advice. */
  readonly advised: NextTouch;
  readonly landingsOf: (move: Move) => Landing[];
  readonly touchCard: (index: number) => void;
  readonly touchWay: (way: string) => void;
  readonly touchTarget: (seat: Seat) => void;
  readonly aimAt: (seat: Seat) => void;
  readonly setAmount: (amount: number) => void;
  readonly point: (move: Move | undefined) => void;
  /** Missing when there is no pick to undo. */
  readonly stepBack: (() => void) | undefined;
  readonly play: (move: Move) => void;
}

interface Memory {
  /** What the picks were made for. They are forgotten when it changes. */
  readonly occasion: unknown;
  readonly picks: Picks;
  readonly pointed?: Move;
}

/** Guarding a teammate has a time limit, so a card is ready for it. */
function cheapestOf(hand: readonly Card[]): Picks {
  const worths = hand.map(cardWorth);
  return { cards: [worths.indexOf(Math.min(...worths))] };
}

export function useChooser(scene: RaceScene): Chooser {
  const { view, legal, advised, me, waiting, pauseMs, play: send } = scene;
  const hand = sorted(me?.hand ?? []);
  // With no question open, a card can still be picked up and read.
  const occasion = legal.length > 0 ? view : `${view.turn} ${hand.join()}`;
  const [memory, remember] = useState<Memory>();
  const isGuarding = legal.length > 0 && waiting?.type === 'trigger' && waiting.moment === 'cover';
  const { picks = isGuarding ? cheapestOf(hand) : NO_PICKS, pointed } =
    memory?.occasion === occasion ? memory : {};
  const choices = choicesIn(legal, hand, picks);
  const pick = (next: Picks): void => remember({ occasion, picks: next });

  const hasPicked = picks.cards.length > 0 || picks.way !== undefined;
  const canStepBack = hasPicked || (picks.target ?? picks.amount) !== undefined;
  const [letGo, setLetGo] = useState<unknown>();
  const isPaused = pauseMs !== undefined;

  const play = (move: Move): void => {
    // A "no" before the pause is over would give the hand away, so it is left for the table to send.
    if (isPaused && move === choices.otherwise) return setLetGo(view);
    remember(undefined);
    send(move);
  };
  const follow = (touch: Touch): void => ('move' in touch ? play(touch.move) : pick(touch.picks));

  return {
    ...choices,
    hand,
    picks,
    pointed: pointed ?? choices.targets.get(picks.aimedAt ?? 0)?.[0],
    hasPicked,
    advised: advised?.[0] ? nextTouch(choices, hand, picks, advised[0].move) : {},
    isLettingGo: isPaused && letGo === view,
    landingsOf: (move) => landingsOf(view, me!.seat, move),
    play,
    stepBack: canStepBack ? () => pick(steppedBack(picks)) : undefined,
    point: (move) => remember({ occasion, picks, pointed: move }),
    aimAt: (aimedAt) => pick({ ...picks, aimedAt }),
    setAmount: (amount) => pick({ ...picks, amount }),
    touchCard: (index) => follow(touchCard(choices, picks, index, hand[index]!)),
    touchWay: (way) => follow(touchWay(choices, picks, way)),
    touchTarget: (target) => follow(touchTarget(choices, picks, target)),
  };
}

/** Props that preview a move while a control is pointed at or has the focus. */
export const pointing = (
  { point }: Chooser,
  move: Move | undefined,
): Record<'onPointerEnter' | 'onPointerLeave' | 'onFocus' | 'onBlur', () => void> | undefined =>
  move && {
    onPointerEnter: () => point(move),
    onPointerLeave: () => point(undefined),
    onFocus: () => point(move),
    onBlur: () => point(undefined),
  };
