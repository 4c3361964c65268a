import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_NAME_LENGTH, nameProblem } from '../../table/names.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useAction } from '../use-action.ts';

interface AddLocalProps {
  startsOpen: boolean;
  add: (name: string) => Promise<void>;
}

/** Seats someone who will share this device. */
export function AddLocal({ startsOpen, add }: AddLocalProps): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(startsOpen);
  const [text, setText] = useState('');
  const [run, isBusy] = useAction();
  const name = text.trim();

  if (!isOpen) {
    return (
      <button className="seat-add" onClick={() => setOpen(true)}>
        <Icon name="phone" />
        {t('lobby.addLocal')}
      </button>
    );
  }
  return (
    <form
      className="add-local"
      onSubmit={(event) => {
        event.preventDefault();
        run(() => add(name).then(() => setText('')));
      }}
    >
      <label>
        <span className="label">{t('lobby.localName')}</span>
        <input
          className="field"
          value={text}
          placeholder={t('lobby.namePlaceholder')}
          maxLength={MAX_NAME_LENGTH}
          autoComplete="off"
          autoCapitalize="words"
          autoFocus={!startsOpen}
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      <button className="button" disabled={isBusy || nameProblem(name) !== undefined}>
        <Icon name="plus" />
        {t('lobby.add')}
      </button>
    </form>
  );
}
