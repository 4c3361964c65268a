import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { say } from '../../engine/language.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { IconButton } from '../../ui/Icon.tsx';
import { useHotkeys } from '../../ui/use-hotkeys.ts';
import type { Story } from './narrator.ts';
import './read-position.css';

interface PositionProps extends Story {
  /** The view that the board is drawn from, so that the words hide whatever the screen hides. */
  view: unknown;
}

/** A button for a top bar, and the key P. Where the bar is narrow it shows only with the focus. */
export function ReadPosition(props: PositionProps): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const open = (): void => setOpen(true);
  useHotkeys({ p: open });
  if (!props.board.describe) return null;
  return (
    <>
      <span className="read-position">
        <IconButton icon="words" label={t('position.read')} keys="P" onClick={open} />
      </span>
      {isOpen && (
        <Dialog title={t('position.title')} isReadOut onClose={() => setOpen(false)}>
          <PositionInWords {...props} />
        </Dialog>
      )}
    </>
  );
}

export function PositionInWords({ board, players, view }: PositionProps): ReactNode {
  const { t } = useTranslation(board.game.id);
  return (
    <div className="position-words">
      {board.describe?.(view, players).map(({ title, lines }, index) => (
        <section key={index}>
          <h3>{say(t, title)}</h3>
          {lines.length > 0 && (
            <ul>
              {lines.map((line, index) => (
                <li key={index}>{say(t, line)}</li>
              ))}
            </ul>
          )}
        </section>
      ))}
    </div>
  );
}
