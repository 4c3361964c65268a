import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { say } from '../../engine/language.ts';
import type { TablePlayer } from '../../ui/board.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon, type IconName } from '../../ui/Icon.tsx';
import { download, type Recording } from '../replay/recording.ts';
import type { Audit, Finding } from './audit.ts';
import { Hash } from './Hash.tsx';
import { VERDICT_ICONS } from './verdict-icons.ts';
import './proof-dialog.css';

const ICONS: Record<Finding['tone'], IconName> = { good: 'check', note: 'eye', bad: 'close' };

interface ProofDialogProps {
  recording: Recording;
  audit: Audit;
  players: readonly TablePlayer[];
  onClose: () => void;
}

/** Whether the dice were fair, and the means to check that elsewhere. */
export function ProofDialog({ recording, audit, players, onClose }: ProofDialogProps): ReactNode {
  const { t } = useTranslation('dice');
  const { verdict, findings } = audit;
  const { proof } = recording.record;
  const names = players.flatMap(({ name }, index) => (proof?.randomness[index] ? name : []));

  return (
    <Dialog title={t('title')} onClose={onClose}>
      <section className={`proof proof-${verdict}`}>
        <h3>
          <Icon name={VERDICT_ICONS[verdict]} />
          {t(`verdict.${verdict}`)}
        </h3>
        <ul>
          {findings.map((finding, index) => (
            <li key={index} className={`finding-${finding.tone}`}>
              <Icon name={ICONS[finding.tone]} />
              {say(t, finding)}
            </li>
          ))}
        </ul>
      </section>
      {proof && (
        <>
          <Hash label={t('hash')} value={proof.hash} />
          <Hash label={t('secret')} value={proof.secret} />
          {names.length > 0 && <p>{t('addedBy', { names })}</p>}
          <p>{t('howTo')}</p>
          <button className="button" onClick={() => download(recording)}>
            <Icon name="download" />
            {t('download')}
          </button>
          <p className="hint">{t('limits')}</p>
        </>
      )}
    </Dialog>
  );
}
