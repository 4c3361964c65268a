import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../ui/Icon.tsx';
import { useHotkeys } from '../../ui/use-hotkeys.ts';
import type { Hinting } from './use-hint.ts';
import './hint-button.css';

/** For the top bar. Between decisions it only dims, so that it keeps its place and the focus. */
export function HintButton({ counsel, press }: Hinting): ReactNode {
  const { t } = useTranslation('hint');
  useHotkeys({ h: press });
  return (
    <button
      className="tool-button hint-button"
      aria-label={t('hint')}
      aria-keyshortcuts="H"
      aria-disabled={!press}
      aria-expanded={counsel !== undefined}
      title={t(press ? 'ask' : 'notNow')}
      onClick={press}
    >
      <Icon name="bulb" />
      <span>{t('hint')}</span>
    </button>
  );
}
