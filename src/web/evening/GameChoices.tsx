import { Suspense, use, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { fitFor } from '../../table/group-size.ts';
import type { Snapshot } from '../../table/messages.ts';
import type { BoardModule } from '../../ui/board.ts';
import type { ShelfItem } from '../../ui/shelf.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { useGamesOn } from '../home/games-on.ts';
import './game-choices.css';

const boards = new Map<ShelfItem, Promise<BoardModule>>();

function boardOf(item: ShelfItem): Promise<BoardModule> {
  if (!boards.has(item)) boards.set(item, item.load());
  return boards.get(item)!;
}

interface GameChoicesProps {
  snapshot: Snapshot;
  onChoose: (game: string) => void;
  onClose: () => void;
}

/** The other games, and how each would seat the group. */
export function GameChoices({ snapshot, onChoose, onClose }: GameChoicesProps): ReactNode {
  const { t } = useTranslation('evening');
  const games = useGamesOn();
  const { game, seats, latecomers } = snapshot;
  const staying = seats.filter(
    (seat) => seat && !seat.bot && (seat.you || seat.absence !== 'left'),
  );
  const group = { seated: staying.length, all: staying.length + latecomers.length };
  return (
    <Dialog title={t('choose.title')} onClose={onClose}>
      <p>{t('choose.group', { count: group.all })}</p>
      {games
        .filter(({ id }) => id !== game)
        .map((item) => (
          <Suspense key={item.id} fallback={<span className="button game-choice" />}>
            <GameChoice item={item} {...group} onChoose={() => onChoose(item.id)} />
          </Suspense>
        ))}
    </Dialog>
  );
}

interface GameChoiceProps {
  item: ShelfItem;
  seated: number;
  /** With the latecomers. */
  all: number;
  onChoose: () => void;
}

function GameChoice({ item, seated, all, onChoose }: GameChoiceProps): ReactNode {
  const { t } = useTranslation('evening');
  const { t: words } = useTranslation(item.id);
  const { players } = fitFor(use(boardOf(item)).game, Math.max(all, 2));
  const fit = (): string => {
    if (players < seated) return t('choose.tooSmall', { most: players });
    if (players < all) return t('choose.someWait', { count: all - players });
    return players > all ? t('choose.withBots', { count: players - all }) : t('choose.fits');
  };
  return (
    <button className="button game-choice" disabled={players < seated} onClick={onChoose}>
      <item.Cover />
      <span>
        <strong>{words('title')}</strong> <span className="hint">{words('facts')}</span>{' '}
        <span className={players < all ? 'game-misfit' : 'game-fit'}>{fit()}</span>
      </span>
    </button>
  );
}
