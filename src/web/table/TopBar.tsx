import { Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { defaultOptions } from '../../engine/setup.ts';
import type { Snapshot } from '../../table/messages.ts';
import type { BoardModule, TablePlayer } from '../../ui/board.ts';
import { GameBar } from '../company/GameBar.tsx';
import { EditionBadge } from '../edition/late.tsx';
import { Settings } from '../frame/Settings.tsx';
import { kindsAt } from '../lobby/levels.ts';
import { Talk } from '../talk/Talk.tsx';
import { BarTitle, WayHome } from './BarHead.tsx';
import { KeysHelp } from './KeysHelp.tsx';
import { ownSeatsIn } from './players.ts';
import { PositionInWords, ReadPosition } from './ReadPosition.tsx';
import { RulesButton } from './RulesButton.tsx';

interface TopBarProps {
  snapshot: Snapshot;
  board: BoardModule;
  log?: ReactNode;
  /** The button for a hint, where the viewer may have one. */
  hint?: ReactNode;
  /** The game as it is on screen, once it has started. */
  view?: unknown;
  players?: readonly TablePlayer[];
  /** By `performance.now`, when the snapshot's `msLeft` was true. */
  timedAt?: number;
  isOffline?: boolean;
}

export function TopBar(props: TopBarProps): ReactNode {
  const { snapshot, board, log, hint, view, players, timedAt = 0, isOffline = false } = props;
  const title = <Title snapshot={snapshot} board={board} />;
  const hasSeatToKeep = !snapshot.over && ownSeatsIn(snapshot).length > 0;
  const inWords = players && { board, players, view };
  const position = inWords && <PositionInWords {...inWords} />;
  const buttons = (
    <>
      {inWords && <ReadPosition {...inWords} />}
      {inWords && <KeysHelp board={board} hasHints={Boolean(hint)} />}
      {hint}
      <RulesButton
        board={board}
        options={snapshot.options}
        edition={snapshot.edition}
        bots={kindsAt(snapshot)}
        lesson={hasSeatToKeep ? 'new-tab' : 'here'}
      />
      <Talk snapshot={snapshot} board={board} view={view} />
    </>
  );

  return (
    <header className="top-bar wood">
      <WayHome />
      {snapshot.started ? (
        <Suspense fallback={title}>
          <GameBar
            {...{ snapshot, board, view, timedAt, isOffline, log, position, title, buttons }}
          />
        </Suspense>
      ) : (
        <>
          {title}
          {buttons}
          <Settings />
        </>
      )}
    </header>
  );
}

function Title({ snapshot, board }: TopBarProps): ReactNode {
  const { t } = useTranslation();
  const isWatching = snapshot.started && !snapshot.seats.some((seat) => seat?.you);
  const ns = snapshot.game;
  const title = t('title', { ns });
  const defaults = defaultOptions(board.game);
  const notes = Object.entries(snapshot.options)
    .filter(([name, value]) => value !== defaults[name])
    .map(([name, value]) => t([`options.${name}.${value}`, `options.${name}.note`], { ns, value }));
  if (snapshot.past !== undefined) notes.unshift(t('fromPosition.title'));
  if (isWatching) notes.unshift(t('table.watching'));

  const badge = <EditionBadge game={ns} edition={snapshot.edition} />;
  return <BarTitle title={title} notes={notes} badge={badge} />;
}
