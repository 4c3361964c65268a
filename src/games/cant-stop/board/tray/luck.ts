import { useEffect, useMemo, useRef, useState } from 'react';
import type { BoardProps } from '../../../../ui/board.ts';
import { useHotkeys } from '../../../../ui/use-hotkeys.ts';
import { ROLL, STOP } from '../../moves.ts';
import type { CantStop, Move, View } from '../../types.ts';
import { stateOf } from '../../view.ts';
import type { Chooser } from '../chooser.ts';
import { outlookOf, type Outlook } from '../outlook.ts';

type Action = (() => void) | undefined;

/** The choice between rolling and stopping. An action is absent while it is not allowed. */
export interface Luck {
  readonly outlook: Outlook;
  readonly roll: Action;
  readonly stop: Action;
  /** Present while we ask whether to roll on with the win in hand. */
  readonly doubt: { readonly rollAnyway: () => void; readonly dismiss: () => void } | undefined;
}

export function useLuck(props: BoardProps<CantStop>, chooser: Chooser): Luck {
  const { view, beat, legal, players, play } = props;
  const position = beat?.event.type === 'stop' ? beat.before : view;
  const outlook = useMemo(() => outlookOf(stateOf(position)), [position]);
  // The question belongs to one position, so it goes away if another tab moves on.
  const [doubted, setDoubted] = useState<View>();

  const ifLegal = (move: Move, action: Action): Action =>
    legal.some(({ type }) => type === move.type) ? action : undefined;
  const roll = ifLegal(ROLL, () => (outlook.canWin ? setDoubted(view) : play(ROLL)));
  const stop = ifLegal(STOP, () => play(STOP));
  const doubt =
    doubted === view && stop
      ? { rollAnyway: () => play(ROLL), dismiss: () => setDoubted(undefined) }
      : undefined;

  const { options, choose } = chooser;
  const isClimbing = players[view.seat - 1]!.isOnThisDevice && options.length > 0 && !choose;
  const press = useEarlyPress({ roll, stop }, isClimbing);
  useHotkeys({
    r: () => press('roll'),
    s: () => press('stop'),
    space: choose && options.length === 1 ? () => choose(options[0]!) : () => press('roll'),
  });
  return { outlook, roll, stop, doubt };
}

/** A quick player presses the next key while their climb is being shown. It waits for the top. */
function useEarlyPress<Name extends string>(
  actions: Record<Name, Action>,
  isClimbing: boolean,
): (name: Name) => void {
  const waiting = useRef<Name>(undefined);
  useEffect(() => {
    const name = waiting.current;
    if (isClimbing || !name) return;
    waiting.current = undefined;
    actions[name]?.();
  });
  return (name) => {
    if (isClimbing) waiting.current = name;
    else actions[name]?.();
  };
}
