import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { defaultOptions } from '../../engine/setup.ts';
import type { BoardModule } from '../../ui/board.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { IconButton } from '../../ui/Icon.tsx';
import { KeyList } from '../../ui/KeyList.tsx';
import { useHotkeys } from '../../ui/use-hotkeys.ts';
import { ShortcutSetting } from '../frame/Settings.tsx';
import './keys-help.css';

const EVERYWHERE = { position: ['P'], list: ['?'], next: ['Tab'], press: ['↵'], close: ['Esc'] };

interface KeysHelpProps {
  /** Its keys are the `KeyList` on its rules page. Leave it out where it takes no moves. */
  board?: BoardModule;
  hasHints?: boolean;
  /** A `KeyList` of the page's own keys. */
  children?: ReactNode;
}

/** The key ?, and a button for a top bar that shows only with the focus. */
export function KeysHelp({ board, hasHints, children }: KeysHelpProps): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const open = (): void => setOpen(true);
  useHotkeys({ '?': open });
  return (
    <>
      <span className="keys-button">
        <IconButton icon="keyboard" label={t('table.keys')} keys="?" onClick={open} />
      </span>
      {isOpen && (
        <Dialog title={t('table.keys')} onClose={() => setOpen(false)}>
          <div className="keys-help">
            {board && (
              <div className="only-keys">
                <board.Rules options={defaultOptions(board.game)} />
              </div>
            )}
            {children}
            <KeyList
              title={t('keys.everywhere')}
              keys={hasHints ? { hint: ['H'], ...EVERYWHERE } : EVERYWHERE}
              label={(action) => t(`keys.actions.${action}`)}
            />
          </div>
          <ShortcutSetting />
        </Dialog>
      )}
    </>
  );
}
