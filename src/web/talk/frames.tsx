// The conversation opens beside the board where there is room, and over it where there is none.
import { useEffect, useLayoutEffect, useRef, useSyncExternalStore, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { Announcements } from '../../ui/Announcements.tsx';
import { IconButton } from '../../ui/Icon.tsx';
import './frames.css';

const ROOM = matchMedia('(min-aspect-ratio: 6/5) and (min-width: 1200px) and (min-height: 600px)');

function watchRoom(listener: () => void): () => void {
  ROOM.addEventListener('change', listener);
  return () => ROOM.removeEventListener('change', listener);
}

export const useHasRoomForDock = (): boolean => useSyncExternalStore(watchRoom, () => ROOM.matches);

interface FrameProps {
  onClose: () => void;
  children: ReactNode;
}

function Head({ onClose }: Pick<FrameProps, 'onClose'>): ReactNode {
  const { t } = useTranslation('talk');
  return (
    <div className="talk-head wood">
      <h2>{t('title')}</h2>
      <IconButton icon="close" label={t('close')} onClick={onClose} />
    </div>
  );
}

/** It is no dialog, so the board and its keys go on working. */
export function Dock({ onClose, children }: FrameProps): ReactNode {
  const { t } = useTranslation('talk');
  return createPortal(
    <aside
      className="talk-frame talk-dock"
      aria-label={t('title')}
      onKeyDown={({ key, nativeEvent }) => {
        if (key === 'Escape' && !nativeEvent.isComposing) onClose();
      }}
    >
      <Head onClose={onClose} />
      {children}
    </aside>,
    document.body,
  );
}

export function Sheet({ onClose, children }: FrameProps): ReactNode {
  const { t } = useTranslation('talk');
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current!.close();

  // Closing it before it goes gives the focus back to the button.
  useLayoutEffect(() => {
    const sheet = dialog.current!;
    sheet.showModal();
    return () => sheet.close();
  }, []);
  useEffect(() => keepAboveKeyboard(dialog.current!), []);

  return createPortal(
    <dialog
      ref={dialog}
      className="talk-sheet"
      aria-label={t('title')}
      onClose={({ currentTarget }) => currentTarget.open || onClose()}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <div className="talk-frame">
        <Head onClose={close} />
        {children}
      </div>
      <Announcements />
    </dialog>,
    document.body,
  );
}

/** A phone's keyboard covers the page without resizing it. Returns a function that stops this. */
function keepAboveKeyboard({ style }: HTMLElement): () => void {
  const visible = visualViewport!;
  const stopping = new AbortController();
  const fit = (): void => {
    style.top = `${visible.offsetTop}px`;
    style.height = `${visible.height}px`;
  };
  fit();
  visible.addEventListener('resize', fit, stopping);
  visible.addEventListener('scroll', fit, stopping);
  return () => stopping.abort();
}
