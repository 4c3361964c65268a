import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_TEXT_LENGTH } from '../../table/talk/messages.ts';
import { Icon } from '../../ui/Icon.tsx';
import type { Draft } from './feed.ts';

interface ComposerProps {
  draft: Draft;
  edit: (change: Partial<Draft>) => void;
  label: string;
  /** Resolves to whether it was sent. */
  send: (text: string) => Promise<boolean>;
}

/** Pasted text can hold characters that the server refuses and nobody can see. */
const tidy = (text: string): string =>
  text
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ')
    .replace(/[\p{Cs}\p{Bidi_C}]/gu, '')
    .trim();

export function Composer({ draft, edit, label, send }: ComposerProps): ReactNode {
  const { t } = useTranslation('talk');
  const field = useRef<HTMLInputElement>(null);
  const { text, isBeingTyped } = draft;
  useEffect(() => {
    if (isBeingTyped) field.current!.focus();
  }, [isBeingTyped]);

  const submit = async (): Promise<void> => {
    if (tidy(text) === '') return;
    edit({ text: '' });
    const isSent = await send(tidy(text));
    if (!isSent) edit({ text: text + (field.current?.value ?? '') });
  };

  return (
    <form
      className="talk-composer"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <input
        ref={field}
        className="field"
        value={text}
        aria-label={label}
        placeholder={label}
        maxLength={MAX_TEXT_LENGTH}
        autoComplete="off"
        enterKeyHint="send"
        onChange={({ target }) => edit({ text: target.value })}
        onFocus={() => edit({ isBeingTyped: true })}
        onBlur={() => edit({ isBeingTyped: false })}
        onKeyDown={(event) => {
          // In an input method, Enter picks the characters.
          if (event.key === 'Enter' && event.nativeEvent.isComposing) event.preventDefault();
        }}
      />
      <button
        className="button button-gold"
        aria-label={t('send')}
        title={t('send')}
        // The field keeps the focus, and so a phone its keyboard.
        onMouseDown={(event) => event.preventDefault()}
      >
        <Icon name="send" />
      </button>
    </form>
  );
}
