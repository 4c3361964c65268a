import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Die } from '../../../../ui/Die.tsx';
import { pawnStyle } from '../../../../ui/Pawn.tsx';
import type { RaceScene } from '../scene.ts';

/** The die as it is thrown, on the half of the track that its racer is not on. */
export function Throw({ scene: { view, beat, events, players } }: { scene: RaceScene }): ReactNode {
  if (beat?.event.type !== 'roll') return null;
  const { seat, face } = beat.event;
  const isLow = view.racers[seat - 1]!.square > view.edition.track.length / 2;
  return (
    <div
      key={events.length}
      className={clsx('tr-throw', isLow && 'tr-throw-low')}
      style={pawnStyle(players[seat - 1]!.pawn)}
      aria-hidden
    >
      <Die value={face} seed={events.length - 1} tumbling />
    </div>
  );
}
