import { Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../ui/Icon.tsx';
import { PrintDialog } from './PrintDialog.tsx';

interface PrintButtonProps {
  /** The game's id. */
  game: string;
  /** Without it, the original is printed. */
  edition?: object;
  className?: string;
}

function Button({ game, edition, className = 'button' }: PrintButtonProps): ReactNode {
  const { t } = useTranslation('print');
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={className} onClick={() => setOpen(true)}>
        <Icon name="printer" />
        {t('open')}
      </button>
      {isOpen && <PrintDialog game={game} edition={edition} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Offers a game as a print-and-play PDF. What is around it need not wait for its words to load. */
export const PrintButton = (props: PrintButtonProps): ReactNode => (
  <Suspense>
    <Button {...props} />
  </Suspense>
);
