import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_NAME_LENGTH, nameProblem } from '../../table/names.ts';
import { Icon } from '../../ui/Icon.tsx';
import { usesFocus } from '../../ui/keyboard-focus.ts';
import { usePreference } from '../../ui/preference.ts';
import { chooseName, guestName, nameOrOffer } from '../guest.ts';

/** The guest's name. Left empty or unusable, it goes back to what it was. */
export function NameField({ onRenamed }: { onRenamed?: () => void }): ReactNode {
  const { t } = useTranslation();
  const [offered] = useState(nameOrOffer);
  const name = usePreference(guestName) || offered;
  const [edit, setEdit] = useState<{ before: string; text: string }>();

  const type = (text: string): void => {
    const before = edit?.before ?? name;
    setEdit({ before, text });
    chooseName(nameProblem(text.trim()) ? before : text.trim());
  };
  const settle = (): void => {
    setEdit(undefined);
    if (edit && name !== edit.before) onRenamed?.();
  };

  return (
    <label className="name-field">
      <span className="label">{t('yourName')}</span>
      <input
        className="field"
        value={edit?.text ?? name}
        maxLength={MAX_NAME_LENGTH}
        autoComplete="nickname"
        enterKeyHint="done"
        onChange={({ target }) => type(target.value)}
        onFocus={({ target }) => target.select()}
        onBlur={settle}
        onKeyDown={({ key, nativeEvent, currentTarget }) => {
          if (key !== 'Enter' || nativeEvent.isComposing || currentTarget.form) return;
          // Leaving the field puts a phone's keyboard away.
          if (usesFocus()) settle();
          else currentTarget.blur();
        }}
      />
      <Icon name="pencil" />
    </label>
  );
}
