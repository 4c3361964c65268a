import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { BoardModule } from '../../ui/board.ts';
import { Icon } from '../../ui/Icon.tsx';
import { audit } from '../dice/audit.ts';
import { witnessedAt, witnessedWith } from '../dice/witness.ts';
import { Outcome } from '../evening/Outcome.tsx';
import { usePageTitle } from '../me/title.ts';
import { Announcer } from '../table/Announcer.tsx';
import { Log } from '../table/Log.tsx';
import { usePlayers } from '../table/players.ts';
import type { Film } from './film.ts';
import type { Recording } from './recording.ts';
import { ReplayBar } from './ReplayBar.tsx';
import { ReplayDialogs } from './ReplayDialogs.tsx';
import { Transport } from './Transport.tsx';
import { useProjector } from './use-projector.ts';
import type { Subject } from './viewing.ts';
import '../table/table.css';
import '../evening/ending.css';

/** A file may hold a hundred times as many as any real game, and each is a line on the page. */
const MOST_LOGGED_EVENTS = 3000;

interface ReplayProps {
  recording: Recording;
  board: BoardModule;
  film: Film;
}

export function Replay({ recording, board, film }: ReplayProps): ReactNode {
  const { t } = useTranslation('replay');
  const { record, table } = recording;
  const { game } = record;
  const [projector, projection] = useProjector(film, board, record.players);
  const { eyes, scene, position, jumps } = projection;
  usePageTitle(`${t('title')} · ${t('title', { ns: game })}`);
  const [subject, setSubject] = useState<Subject>();
  const open = (next: Subject | undefined): void => {
    if (next) projector.pause();
    setSubject(next);
  };

  const checked = useMemo(() => {
    const { table, record } = recording;
    return audit(recording, table ? witnessedAt(table.id) : witnessedWith(record.proof?.hash));
  }, [recording]);
  const seats = useMemo(
    () =>
      recording.seats.map((seat, index) => ({
        ...seat,
        name: seat.name || t('seat', { seat: index + 1 }),
        you: index + 1 === eyes,
      })),
    [recording, eyes, t],
  );
  const cast = usePlayers({ game, seats }, board, scene.view);
  // The board is seen through a seat, but nobody here plays it.
  const players = useMemo(() => cast.map((one) => ({ ...one, isOnThisDevice: false })), [cast]);
  const story = { board, players, events: scene.events };
  const log = <Log {...story} events={scene.events.slice(-MOST_LOGGED_EVENTS)} />;

  const { over, winners, ending } = table ?? position;
  const isOver = over && position.version === film.last;
  const finale = isOver && (
    <section className="ending">
      <Outcome
        snapshot={{ game, seats, winners, ending }}
        players={players}
        headline={board.headline?.(position.view)}
      />
      <div className="button-row">
        <button className="button button-gold" onClick={projector.play}>
          <Icon name="replay" />
          {t('again')}
        </button>
        <button className="button button-cream" onClick={() => open('luck')}>
          <Icon name="chart" />
          {t('luck.title', { ns: 'dice' })}
        </button>
      </div>
    </section>
  );
  const shared = { recording, film, board, players, projector, projection, audit: checked, open };

  return (
    <div className="table-page replay-page">
      <ReplayBar {...shared} />
      <main className="game-screen" data-frame={position.version}>
        <div className="game-board">
          <board.Board
            key={eyes}
            {...scene}
            players={players}
            legal={[]}
            play={() => {}}
            log={log}
            skip={null}
            ending={finale}
          />
        </div>
        <Announcer {...story} jumps={jumps} winners={isOver ? winners : undefined} />
      </main>
      <Transport {...shared} />
      {subject && <ReplayDialogs key={subject} {...shared} subject={subject} log={log} />}
    </div>
  );
}
