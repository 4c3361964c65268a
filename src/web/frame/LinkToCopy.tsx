import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../ui/Icon.tsx';
import './link-to-copy.css';

export function LinkToCopy({ link, label }: { link: string; label: string }): ReactNode {
  const { t } = useTranslation();
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);

  // Over plain HTTP there is no `navigator.clipboard`. If this fails too, the link stays selected.
  const copy = (): void => {
    field.current!.focus();
    field.current!.setSelectionRange(0, link.length);
    setCopied(document.execCommand('copy'));
  };

  return (
    <div className="invite-link">
      <input
        ref={field}
        className="field"
        aria-label={label}
        value={link}
        readOnly
        onFocus={({ target }) => target.select()}
      />
      <button className="button" onClick={copy}>
        <Icon name={isCopied ? 'check' : 'copy'} />
        {t(isCopied ? 'invite.copied' : 'invite.copy')}
      </button>
    </div>
  );
}
