import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ShelfItem } from '../../ui/shelf.ts';
import './game-box.css';

/** The art and the lettering of a `.game-box`. */
export function BoxLid({ game }: { game: ShelfItem }): ReactNode {
  const { t } = useTranslation(game.id);
  return (
    <>
      <game.Cover />
      <span className="game-title" aria-hidden>
        <small>{t('designer')}</small>
        {t('title')}
      </span>
    </>
  );
}
