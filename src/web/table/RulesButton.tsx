import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Options } from '../../engine/game.ts';
import { onShelf } from '../../games/boards.ts';
import { unlessOriginal } from '../../table/edition.ts';
import type { BoardModule } from '../../ui/board.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { EditionSlip } from '../edition/late.tsx';
import { PrintButton } from '../print/PrintButton.tsx';
import './rules-button.css';

interface RulesButtonProps {
  board: BoardModule;
  options: Options;
  edition?: object;
  /** The kinds of bot at the table. */
  bots?: readonly string[];
  /** Where the game's lesson opens. A player with a seat to keep gets a new tab. */
  lesson?: 'here' | 'new-tab' | 'none';
}

/** For a top bar. */
export function RulesButton(props: RulesButtonProps): ReactNode {
  const { board, options, edition, bots, lesson = 'here' } = props;
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const game = board.game.id;
  const hasLesson = lesson !== 'none' && onShelf(game).loadLesson !== undefined;
  return (
    <>
      <button
        className="tool-button top-bar-rules"
        aria-label={t('table.rules')}
        onClick={() => setOpen(true)}
      >
        <Icon name="book" />
        <span>{t('table.rules')}</span>
      </button>
      {isOpen && (
        <Dialog title={t('table.howToPlay')} onClose={() => setOpen(false)}>
          <EditionSlip game={game} edition={unlessOriginal(board.game, edition)} bots={bots} />
          {hasLesson && <LessonLink game={game} isInNewTab={lesson === 'new-tab'} />}
          {onShelf(game).hasPrintSet && <PrintButton game={game} edition={edition} />}
          <board.Rules options={options} edition={edition} />
          <p className="hint">{t('credit', { ns: game })}</p>
        </Dialog>
      )}
    </>
  );
}

function LessonLink({ game, isInNewTab }: { game: string; isInNewTab: boolean }): ReactNode {
  const { t } = useTranslation();
  const Anchor = isInNewTab ? 'a' : Link;
  return (
    <Anchor
      className="lesson-link felt"
      href={`/learn/${game}`}
      target={isInNewTab ? '_blank' : undefined}
    >
      <Icon name="cap" />
      <span>
        <b>{t('lesson.learn')}</b> <small>{t(isInNewTab ? 'lesson.newTab' : 'lesson.hint')}</small>
      </span>
      <Icon name="forward" />
    </Anchor>
  );
}
