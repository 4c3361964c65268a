import { clsx } from 'clsx';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../../ui/Icon.tsx';
import { Settings } from '../frame/Settings.tsx';
import { toggleFullScreen, useStirred } from './screen.ts';

const OFFER_MS = 12_000;

// These outlast a table, so that the offer is made once an evening.
let wasOfferTaken = false;
let wasOfferShown = false;

/** The screen's few controls. They show only while someone is at the pointer or the keys. */
export function Tools(): ReactNode {
  const { t } = useTranslation('tv');
  const isStirred = useStirred();
  const isUntouched = useFirstTap();
  const isNew = useFirstMoments();
  const isOffering = isUntouched && (isNew || isStirred);

  return (
    <aside className={clsx('tv-tools', isStirred && 'tv-stirred')} aria-label={t('tools.title')}>
      {isOffering && <p className="tv-offer">{t('tools.offer')}</p>}
      <div className="tv-buttons">
        {document.fullscreenEnabled && (
          <IconButton icon="expand" label={t('tools.fullScreen')} onClick={toggleFullScreen} />
        )}
        <Settings />
      </div>
    </aside>
  );
}

/** Goes to full screen on the first tap or OK, which also lets sound play. True until then. */
function useFirstTap(): boolean {
  const [isWaiting, setWaiting] = useState(!wasOfferTaken);
  useEffect(() => {
    if (!isWaiting) return;
    const take = (event: Event): void => {
      if (event instanceof KeyboardEvent && !['Enter', ' '].includes(event.key)) return;
      wasOfferTaken = true;
      setWaiting(false);
      const isForAControl = (event.target as Element).closest('button, dialog');
      if (isForAControl || document.fullscreenElement) return;
      if (document.fullscreenEnabled) toggleFullScreen();
    };
    const closing = new AbortController();
    for (const type of ['click', 'keydown']) {
      document.addEventListener(type, take, { signal: closing.signal });
    }
    return () => closing.abort();
  }, [isWaiting]);
  return isWaiting;
}

/** Nobody may ever touch this screen, so the offer leaves by itself. */
function useFirstMoments(): boolean {
  const [isNew, setNew] = useState(!wasOfferShown);
  useEffect(() => {
    wasOfferShown = true;
    const timer = setTimeout(() => setNew(false), OFFER_MS);
    return () => clearTimeout(timer);
  }, []);
  return isNew;
}
