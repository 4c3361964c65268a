import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../ui/Dialog.tsx';
import { DieFace } from '../../ui/Die.tsx';
import { MOST_DICE, SANDBOX_WORDS } from '../../ui/sandbox.ts';
import { Spoken } from '../../ui/Spoken.tsx';

const FACES = [1, 2, 3, 4, 5, 6];

interface NextDiceProps {
  dice: readonly number[];
  onChange: (dice: readonly number[]) => void;
  /** In a top bar, it has no words and shows only the first die. */
  isInBar?: boolean;
}

/** A die that chance will roll. */
const Unknown = (): ReactNode => (
  <b className="sandbox-unknown" aria-hidden>
    ?
  </b>
);

function DicePicker({ dice, onChange }: NextDiceProps): ReactNode {
  const { t } = useTranslation(SANDBOX_WORDS);
  return (
    <>
      <div className="sandbox-queue felt" role="group" aria-label={t('dice.title')}>
        {dice.map((face, index) => (
          <button
            key={index}
            aria-label={t('dice.remove', { face })}
            onClick={() => onChange(dice.toSpliced(index, 1))}
          >
            <DieFace value={face} />
          </button>
        ))}
        <Unknown />
      </div>
      <p className="hint">{t('dice.hint')}</p>
      <div className="sandbox-faces">
        {FACES.map((face) => (
          <button
            key={face}
            aria-label={t('dice.add', { face })}
            disabled={dice.length >= MOST_DICE}
            onClick={() => onChange([...dice, face])}
          >
            <DieFace value={face} />
          </button>
        ))}
      </div>
    </>
  );
}

/** A button that shows the dice to come, and opens a dialog to set them. */
export function NextDice({ dice, onChange, isInBar }: NextDiceProps): ReactNode {
  const { t } = useTranslation(SANDBOX_WORDS);
  const [isOpen, setOpen] = useState(false);
  const shown = dice.slice(0, isInBar ? 1 : 3);
  const label = dice.length > 0 ? t('dice.are', { dice: dice.map(String) }) : t('dice.byChance');
  return (
    <>
      <button
        className={clsx('sandbox-dice', isInBar && 'tool-button')}

        aria-haspopup="dialog"
        title={label}
        onClick={() => setOpen(true)}
      >
        <Spoken text={label}>
          {!isInBar && <span className="sandbox-dice-title">{t('dice.title')}</span>}
          {shown.map((face, index) => (
            <DieFace key={index} value={face} />
          ))}
          {dice.length > shown.length && <small>+{dice.length - shown.length}</small>}
          {dice.length === 0 && <Unknown />}
        </Spoken>
      </button>
      {isOpen && (
        <Dialog title={t('dice.title')} onClose={() => setOpen(false)}>
          <DicePicker dice={dice} onChange={onChange} />
        </Dialog>
      )}
    </>
  );
}
