import { clsx } from 'clsx';
import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { SHELF } from '../../games/boards.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Settings } from '../frame/Settings.tsx';
import { usePageTitle } from '../me/title.ts';
import { BarTitle, WayHome } from '../table/BarHead.tsx';
import type { RecordPage } from './place.ts';
import './open-record.css';

export interface Refused {
  readonly code: 'bad-record' | 'broken-link' | 'unreadable';
  /** In English, as the command line gives it. */
  readonly message?: string;
}

interface OpenRecordProps {
  page: RecordPage;
  refused: Refused | null;
  onFile: (file: File) => void;
  isDragging?: boolean;
}

export function OpenRecord({ page, refused, onFile, isDragging }: OpenRecordProps): ReactNode {
  const { t } = useTranslation('replay');
  const picker = useRef<HTMLInputElement>(null);
  const title = t(`open.title.${page}`);
  usePageTitle(title);

  return (
    <div className="table-page">
      <header className="top-bar wood">
        <WayHome />
        <BarTitle title={title} />
        <Settings />
      </header>
      <main className="open-record felt">
        <div className={clsx('record-tray', isDragging && 'record-tray-ready')}>
          <div className="record-covers" aria-hidden>
            {SHELF.map(({ id, Cover }) => (
              <span key={id}>
                <Cover />
              </span>
            ))}
          </div>
          <h2>{t('open.drop')}</h2>
          <p>{t('open.about')}</p>
          <button className="button button-gold" onClick={() => picker.current!.click()}>
            <Icon name="upload" />
            {t('open.choose')}
          </button>
          <input
            ref={picker}
            type="file"
            hidden
            onChange={({ target }) => {
              if (target.files?.[0]) onFile(target.files[0]);
              // So that the same file, once mended, can be chosen again.
              target.value = '';
            }}
          />
        </div>
        <div role="alert">
          {refused?.code && (
            <div className="card record-refused">
              <b>
                <Icon name="warning" />
                {t(`open.${refused.code}`)}
              </b>
              {refused.message && <samp lang="en">{refused.message}</samp>}
            </div>
          )}
        </div>
        <Link className="link-button" href="/me">
          {t('open.mine')}
        </Link>
      </main>
    </div>
  );
}
