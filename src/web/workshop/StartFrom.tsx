import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { shippedWith, type Edition } from '../../engine/editions/editions.ts';
import { titleOf } from '../../engine/editions/title.ts';
import { InputError } from '../../engine/input-error.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useFileDrop } from '../replay/use-file-drop.ts';
import { readFile } from './files.ts';
import { useEditionWords } from './use-edition-words.ts';
import type { Workbench } from './workbench.ts';

/** Replaces the draft with one of ours or a file, which may also be dropped on the page. */
export function StartFrom({ workbench: { editions, desk } }: { workbench: Workbench }): ReactNode {
  const { t } = useTranslation('workshop');
  const word = useEditionWords(editions.game);
  const [isOpen, setOpen] = useState(false);
  const [refusal, setRefusal] = useState<{ file: string; cause?: string }>();

  function close(): void {
    setOpen(false);
    setRefusal(undefined);
  }

  function start(edition: Edition): void {
    desk.open(edition);
    close();
  }

  function load(file: File): void {
    readFile(file, editions).then(start, (error) => {
      setRefusal({
        file: file.name,
        cause: error instanceof InputError ? error.message : undefined,
      });
      setOpen(true);
    });
  }
  useFileDrop(load);

  return (
    <>
      <button
        className="tool-button ws-start"
        title={t('start.title')}
        onClick={() => setOpen(true)}
      >
        <Icon name="box" />
        <span>{t('start.title')}</span>
      </button>
      {isOpen && (
        <Dialog title={t('start.title')} onClose={close}>
          {Object.entries(shippedWith(editions)).map(([name, edition]) => (
            <button key={name} className="button" onClick={() => start(edition)}>
              <Icon name="box" />
              {word(titleOf(editions, edition))}
            </button>
          ))}
          <label className="button ws-file">
            <Icon name="upload" />
            {t('start.file')}
            <input
              type="file"
              onChange={({ target }) => {
                if (target.files?.[0]) load(target.files[0]);
                // So that the same file can be chosen again once it is mended.
                target.value = '';
              }}
            />
          </label>
          {refusal && (
            <p className="ws-refusal" role="alert">
              <b>{t('start.refused', { file: refusal.file })}</b>
              <span lang="en">{refusal.cause}</span>
            </p>
          )}
          <p className="hint">{t('start.hint')}</p>
        </Dialog>
      )}
    </>
  );
}
