import { clsx } from 'clsx';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { isSame } from '../../../../engine/editions/same.ts';
import type { Beat, TablePlayer } from '../../../../ui/board.ts';
import { useSize } from '../../../../ui/use-size.ts';
import { COLUMNS, RUNNERS } from '../../columns.ts';
import type { CantStop, View } from '../../types.ts';
import type { Chooser } from '../chooser.ts';
import { useWords } from '../use-words.ts';
import { Camps } from './Camps.tsx';
import { Climbers } from './Climbers.tsx';
import { layOut } from './layout.ts';
import { Previews } from './Previews.tsx';
import { Rockfall } from './Rockfall.tsx';
import { Rope } from './Rope.tsx';
import { Scenery } from './Scenery.tsx';
import './mountain.css';
import './motion.css';

interface MountainProps {
  view: View;
  beat: Beat<CantStop> | undefined;
  players: readonly TablePlayer[];
  chooser: Chooser;
}

export function Mountain({ view, beat, players, chooser }: MountainProps): ReactNode {
  const t = useWords();
  const frame = useRef<HTMLDivElement>(null);
  const clearing = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const sky = useSize(clearing)?.height;
  // Every view has its own copy of the edition, and the scenery is costly to draw again.
  const [edition, setEdition] = useState(view.edition);
  if (!isSame(edition, view.edition)) setEdition(view.edition);
  const layout = useMemo(() => size && layOut(size, sky, edition), [size, sky, edition]);
  const event = beat?.event;
  const allClimbersAreOut = Object.keys(view.runners).length === RUNNERS;

  return (
    <div
      ref={frame}
      role="img"
      aria-label={t('mountain')}
      className={clsx('cs-mountain', event?.type === 'bust' && 'cs-avalanche')}
    >
      <div ref={clearing} className="cs-clearing" />
      {layout && (
        <svg className="cs-scenery" width={layout.width} height={layout.height} aria-hidden>
          <Scenery layout={layout} />
        </svg>
      )}
      {layout && (
        <svg width={layout.width} height={layout.height} aria-hidden>
          {COLUMNS.map((column) => (
            <Rope
              key={column}
              layout={layout}
              column={column}
              owner={players[(view.claimed[column] ?? 0) - 1]?.pawn}
              isJustClaimed={event?.type === 'claim' && event.column === column}
              isOutOfReach={allClimbersAreOut && !view.runners[column]}
            />
          ))}
          <Camps layout={layout} view={view} beat={beat} players={players} />
          <Climbers layout={layout} view={view} beat={beat} />
          {event?.type === 'bust' && <Rockfall layout={layout} />}
          {!beat && <Previews layout={layout} view={view} chooser={chooser} />}
        </svg>
      )}
    </div>
  );
}
