import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../Dialog.tsx';
import { Icon } from '../Icon.tsx';
import './layouts.css';

interface HeldProps {
  title: string;
  piece: ReactNode;
  onClose: () => void;
  /** For a piece that no edition holds. */
  onDiscard?: () => void;
  children: ReactNode;
}

/** A piece that has been picked up, beside the controls that change it. */
export function Held({ title, piece, onClose, onDiscard, children }: HeldProps): ReactNode {
  const { t } = useTranslation('workshop');
  return (
    <Dialog title={title} onClose={onClose}>
      <div className="ws-held">
        <div className="ws-mat" role="group" aria-label={title} tabIndex={0}>
          {piece}
        </div>
        <div>
          {children}
          {onDiscard && (
            <>
              <p className="hint">{t('loose.hint')}</p>
              <button className="button" onClick={onDiscard}>
                <Icon name="close" />
                {t('loose.discard')}
              </button>
            </>
          )}
        </div>
      </div>
    </Dialog>
  );
}
