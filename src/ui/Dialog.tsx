import { useEffect, useId, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Announcements } from './Announcements.tsx';
import { IconButton } from './Icon.tsx';
import './dialog.css';

interface DialogProps {
  title: string;
  /** Has a screen reader say all of it as it opens. */
  isReadOut?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. A child marked `data-autofocus` gets the focus. */
export function Dialog({ title, isReadOut, onClose, children }: DialogProps): ReactNode {
  const { t } = useTranslation();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const bodyId = useId();
  const close = (): void => dialog.current!.close();

  useEffect(() => {
    const opener = document.activeElement;
    dialog.current!.showModal();
    dialog.current!.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    // The browser does this for a dialog that closes, but not for one that is just taken away.
    return () => {
      if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      className="dialog"
      aria-labelledby={titleId}
      aria-describedby={isReadOut ? bodyId : undefined}
      // React passes on the closing of a dialog inside this one.
      onClose={({ target }) => target === dialog.current && onClose()}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <div className="dialog-head wood">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={t('close')} onClick={close} />
      </div>
      {/* It takes the focus so that the keyboard can scroll it. */}
      <div id={bodyId} className="dialog-body" role="group" aria-labelledby={titleId} tabIndex={0}>
        {children}
      </div>
      <Announcements />
    </dialog>
  );
}
