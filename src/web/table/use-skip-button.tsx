import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../ui/Icon.tsx';
import { useHotkeys } from '../../ui/use-hotkeys.ts';
import { isWorthSkipping, type PlaybackState } from './playback.ts';

/** The button for a board to place, and its key, for as long as there is something to skip. */
export function useSkipButton(playback: PlaybackState, skip: () => void): ReactNode {
  const { t } = useTranslation();
  const canSkip = isWorthSkipping(playback);
  useHotkeys({ arrowright: canSkip ? skip : undefined });
  return (
    canSkip && (
      <button className="skip" aria-keyshortcuts="ArrowRight" onClick={skip}>
        <span>
          {t('table.skip')}
          <Icon name="skip" />
        </span>
      </button>
    )
  );
}
