import { Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DiceSeal, Snapshot } from '../../table/messages.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Hash, shortHash } from './Hash.tsx';
import './sealed-dice.css';

/** The hash that a table publishes before play, and what it promises. */
export function SealedDice({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const { dice, seats } = snapshot;
  return <Suspense>{dice && <Seal dice={dice} seats={seats} />}</Suspense>;
}

function Seal({ dice, seats }: Pick<Snapshot, 'seats'> & { dice: DiceSeal }): ReactNode {
  const { t } = useTranslation('dice');
  const [isOpen, setOpen] = useState(false);
  const names = dice.added.map((seat) => seats[seat - 1]!.name);
  return (
    <>
      <button className="sealed-dice" onClick={() => setOpen(true)}>
        <Icon name="shield" />
        {t('seal.title')} <code>{shortHash(dice.hash)}</code>
      </button>
      {isOpen && (
        <Dialog title={t('seal.title')} onClose={() => setOpen(false)}>
          <p>{t('seal.about')}</p>
          <Hash label={t('hash')} value={dice.hash} />
          <p>{names.length > 0 ? t('addedBy', { names }) : t('seal.nobodyYet')}</p>
          <p className="hint">{t('limits')}</p>
        </Dialog>
      )}
    </>
  );
}
