import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { BoardProps } from '../../ui/board.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useKeptFocus } from '../../ui/keyboard-focus.ts';
import { Outcome } from '../evening/Outcome.tsx';
import { Announcer } from '../table/Announcer.tsx';
import { Log } from '../table/Log.tsx';
import type { Viewing } from './viewing.ts';
import '../table/table.css';
import '../evening/ending.css';

/** A file may hold a hundred times as many as any real game, and each is a line on the page. */
const MOST_LOGGED_EVENTS = 3000;

export function ReplayLog({ recording, board, players, projection }: Viewing): ReactNode {
  const events = projection.scene.events.slice(-MOST_LOGGED_EVENTS);
  return <Log board={board} players={players} edition={recording.record.edition} events={events} />;
}

interface StageProps extends Viewing {
  /** Lets the viewer choose a move. Each decision has a key of its own. */
  asking?: Pick<BoardProps, 'legal' | 'advised' | 'play'> & { key: number };
}

/** The board, as the projector shows it. */
export function Stage({ asking, ...viewing }: StageProps): ReactNode {
  const { recording, film, board, seats, players, projector, projection, open } = viewing;
  const { eyes, scene, position, jumps } = projection;
  const { t } = useTranslation('replay');
  const screen = useRef<HTMLElement>(null);
  const nowhere = useRef(null);
  useKeptFocus(asking ? screen : nowhere);

  const { over, winners, ending } = recording.table ?? position;
  const isOver = over && position.version === film.last && !asking;
  const finale = isOver && (
    <section className="ending">
      <Outcome
        snapshot={{ game: board.game.id, seats, winners, ending }}
        players={players}
        headline={board.headline?.(position.view)}
      />
      <div className="button-row">
        <button className="button button-gold" onClick={projector.play}>
          <Icon name="replay" />
          {t('again')}
        </button>
        {recording.box.luck && (
          <button className="button button-cream" onClick={() => open('luck')}>
            <Icon name="chart" />
            {t('luck.title', { ns: 'dice' })}
          </button>
        )}
      </div>
    </section>
  );

  return (
    <main ref={screen} className="game-screen" data-frame={position.version}>
      <div className="game-board">
        <board.Board
          key={`${eyes} ${asking?.key}`}
          {...scene}
          players={asking ? players.map((one) => ({ ...one, isOnThisDevice: one.you })) : players}
          legal={asking?.legal ?? []}
          advised={asking?.advised}
          play={asking?.play ?? (() => {})}
          log={<ReplayLog {...viewing} />}
          skip={null}
          ending={finale}
        />
      </div>
      <Announcer
        {...{ board, players, jumps }}
        edition={recording.record.edition}
        events={scene.events}
        winners={isOver ? winners : undefined}
      />
    </main>
  );
}
