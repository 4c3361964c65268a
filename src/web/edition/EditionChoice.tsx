import { clsx } from 'clsx';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Snapshot } from '../../table/messages.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useFileDrop } from '../replay/use-file-drop.ts';
import { EditionTitle } from './late.tsx';
import './edition-choice.css';

const EditionDialog = lazy(() => import('./EditionDialog.tsx'));

/** The host's way to another edition. A file may also be dropped anywhere on the lobby. */
export function EditionChoice({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const { t } = useTranslation();
  const [choosing, setChoosing] = useState<{ dropped?: File }>();
  const isDragging = useFileDrop((dropped) => setChoosing({ dropped }));
  const { game, edition } = snapshot;
  return (
    <>
      <button
        className={clsx('edition-choice', isDragging && 'edition-drop-ready')}
        aria-haspopup="dialog"
        onClick={() => setChoosing({})}
      >
        <b className="one-line">
          {edition ? <EditionTitle game={game} edition={edition} /> : t('edition.original')}
        </b>{' '}
        <span>{t('edition.change')}</span>
        <Icon name="forward" />
      </button>
      <Suspense>
        {choosing && (
          <EditionDialog
            {...{ snapshot, isDragging }}
            dropped={choosing.dropped}
            onClose={() => setChoosing(undefined)}
          />
        )}
      </Suspense>
    </>
  );
}
