import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Tiles } from './RoomCode.tsx';

interface CodeFieldProps {
  letters: string;
  isWrong: boolean;
  onType: (text: string) => void;
}

/** One real text field, unseen, over the tiles that show what it holds. */
export function CodeField({ letters, isWrong, onType }: CodeFieldProps): ReactNode {
  const { t } = useTranslation('tv');
  // An input method garbles a word that is changed while it is being composed.
  const [composing, setComposing] = useState<string>();

  return (
    <div className="code-field">
      <Tiles letters={letters} />
      <input
        aria-label={t('roomCode')}
        aria-describedby="code-hint"
        aria-invalid={isWrong}
        value={composing ?? letters}
        autoFocus
        autoCapitalize="characters"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="go"
        onChange={({ target: { value }, nativeEvent }) => {
          setComposing((nativeEvent as InputEvent).isComposing ? value : undefined);
          onType(value);
        }}
        onCompositionEnd={() => setComposing(undefined)}
        // The tiles show no caret, so it stays at the end.
        onSelect={({ currentTarget: field }) => {
          const end = field.value.length;
          if (field.selectionEnd !== end) field.setSelectionRange(end, end);
        }}
      />
    </div>
  );
}
