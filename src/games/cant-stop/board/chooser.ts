import { useMemo, useState } from 'react';
import type { BoardProps } from '../../../ui/board.ts';
import { ROLL, STOP } from '../moves.ts';
import type { CantStop, View } from '../types.ts';
import { pairingsIn, type Option, type Pairing } from './outlook.ts';

/** The choice of a pairing, which the mountain and the tray both offer. */
export interface Chooser {
  /** After a bust too, when none of them has an option. */
  readonly pairings: readonly Pairing[];
  readonly options: readonly Option[];
  readonly previewed: Option | undefined;
  readonly preview: (option: Option | undefined) => void;
  readonly advised: BoardProps<CantStop>['advised'];
  /** Both are absent unless it is the viewer's choice. */
  readonly choose?: (option: Option) => void;
  /** Climbs and rolls again, or stops if that wins. */
  readonly chooseAndGoOn?: (option: Option) => void;
}

/** The position in which the dice on the table were paired, if they still matter. */
function pairedIn({ view, beat, move }: BoardProps<CantStop>): View | undefined {
  if (beat?.event.type === 'bust') return beat.before;
  const position = move?.from ?? view;
  return position.phase === 'take' ? position : undefined;
}

export function useChooser(props: BoardProps<CantStop>): Chooser {
  const { legal, advised, move, play } = props;
  const position = pairedIn(props);
  const pairings = useMemo(() => (position ? pairingsIn(position) : []), [position]);
  const options = pairings.flatMap((pairing) => pairing.options);
  const [pointedAt, preview] = useState<Option>();

  const chosen = move?.events[0];
  const previewed = options.find((option) =>
    chosen?.type === 'climb' ? option.take.columns.includes(chosen.column) : option === pointedAt,
  );
  const chooser = { pairings, options, previewed, preview, advised };
  if (legal[0]?.type !== 'take') return chooser;
  return {
    ...chooser,
    choose: ({ take }) => play(take),
    chooseAndGoOn: ({ take, after }) => play(take, after.canWin ? STOP : ROLL),
  };
}
