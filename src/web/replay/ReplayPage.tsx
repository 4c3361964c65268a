import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Redirect, useLocation } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import { InputError } from '../../engine/input-error.ts';
import { onShelf } from '../../games/boards.ts';
import { DeadEnd } from '../frame/DeadEnd.tsx';
import { codeOf } from '../frame/problems.ts';
import { Film } from './film.ts';
import { OpenRecord, type Refused } from './OpenRecord.tsx';
import { pack } from './packing.ts';
import type { RecordPage } from './place.ts';
import { recordingAt } from './recording.ts';
import { Replay } from './Replay.tsx';
import { useFileDrop } from './use-file-drop.ts';
import type { Reel } from './viewing.ts';

const SCREENS = { replay: Replay, review: lazy(() => import('../review/Review.tsx')) };

const reader = (): Promise<typeof import('./read-file.ts')> => import('./read-file.ts');

async function load(id: string | undefined, packed: string): Promise<Reel> {
  const recording = await (id ? recordingAt(id) : (await reader()).readLink(packed));
  const board = await onShelf(recording.record.game).load();
  return { recording, board, film: new Film(board.game, recording.playable) };
}

/** A table's game, or the record in the link, or with neither a place to drop a file. */
export default function ReplayPage({ page, id }: { page: RecordPage; id?: string }): ReactNode {
  useTranslation(['replay', 'dice', 'evening']);
  const [, navigate] = useLocation();
  const packed = useLocationProperty(() => location.hash.slice(1));
  // It is kept in the history, so that Back returns to the replay that a bad file was dropped on.
  const refused = useLocationProperty(() => JSON.stringify(history.state));

  async function open(file: File): Promise<void> {
    try {
      const { record } = await (await reader()).readFile(file);
      navigate(`/${page}#${await pack(record)}`);
    } catch (error) {
      navigate(`/${page}`, { state: refusalOf(error, file.name), replace: !id && !packed });
    }
  }
  const onFile = (file: File): void => void open(file);
  const isDragging = useFileDrop(onFile);

  if (id || packed) return <Loading key={id ?? packed} {...{ page, id, packed, onFile }} />;
  return (
    <OpenRecord refused={JSON.parse(refused) as Refused | null} {...{ page, onFile, isDragging }} />
  );
}

/** The reader's refusals are the command line's, word for word. */
function refusalOf(error: unknown, name?: string): Refused {
  if (!(error instanceof InputError)) return { code: 'unreadable' };
  if (error.code === 'broken-link') return { code: error.code };
  return { code: 'bad-record', message: name ? `${name}: ${error.message}` : error.message };
}

interface LoadingProps {
  page: RecordPage;
  id: string | undefined;
  packed: string;
  onFile: (file: File) => void;
}

function Loading({ page, id, packed, onFile }: LoadingProps): ReactNode {
  const [result, setResult] = useState<Reel | { error: unknown }>();
  useEffect(() => {
    load(id, packed).then(setResult, (error: unknown) => setResult({ error }));
  }, [id, packed]);

  const Screen = SCREENS[page];
  if (!result) return <div className="table-page" />;
  if (!('error' in result))
    return (
      <Suspense fallback={<div className="table-page" />}>
        <Screen {...result} />
      </Suspense>
    );
  if (!id) return <OpenRecord refused={refusalOf(result.error)} {...{ page, onFile }} />;
  const code = codeOf(result.error);
  // Until the game is over, its table is the place to watch it.
  return code === 'not-over' ? <Redirect to={`/t/${id}`} replace /> : <DeadEnd code={code} />;
}
