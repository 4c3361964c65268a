import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_NAME_LENGTH, nameProblem } from '../../table/names.ts';
import { Icon } from '../../ui/Icon.tsx';
import { guestName, nameOrOffer } from '../guest.ts';

/** The guest's name. Left empty or unusable, it goes back to what it was. */
export function NameField({ onRenamed }: { onRenamed?: () => void }): ReactNode {
  const { t } = useTranslation();
  const [settled, setSettled] = useState(nameOrOffer);
  const [text, setText] = useState(settled);

  const type = (typed: string): void => {
    setText(typed);
    guestName.set(nameProblem(typed.trim()) ? settled : typed.trim());
  };
  const settle = (): void => {
    const name = guestName.get();
    setText(name);
    setSettled(name);
    if (name !== settled) onRenamed?.();
  };

  return (
    <label className="name-field">
      <span className="label">{t('yourName')}</span>
      <input
        className="field"
        value={text}
        maxLength={MAX_NAME_LENGTH}
        autoComplete="nickname"
        enterKeyHint="done"
        onChange={({ target }) => type(target.value)}
        onFocus={({ target }) => target.select()}
        onBlur={settle}
        onKeyDown={({ key, nativeEvent, currentTarget }) => {
          if (key === 'Enter' && !nativeEvent.isComposing && !currentTarget.form)
            currentTarget.blur();
        }}
      />
      <Icon name="pencil" />
    </label>
  );
}
