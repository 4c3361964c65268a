import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Snapshot } from '../../../table/messages.ts';
import type { BoardModule } from '../../../ui/board.ts';
import { isHost, ownSeatsIn, usePlayers } from '../../table/players.ts';
import { ask } from '../../table/requests.ts';
import {
  canVote,
  hasVoted,
  namesAt,
  playingSeats,
  seatsToReclaim,
  undecidedSeats,
} from '../attendance.ts';
import { Banner } from './Banner.tsx';

interface GameBannerProps {
  snapshot: Snapshot;
  board: BoardModule;
  view: unknown;
}

/** The most pressing thing about a running game. A phone has room for no more than one. */
export function GameBanner({ snapshot, board, view }: GameBannerProps): ReactNode {
  const { t } = useTranslation('company');
  const players = usePlayers(snapshot, board, view);
  const { id, clock, paused, abandoning } = snapshot;

  if (seatsToReclaim(snapshot).length > 0) {
    const isShared = ownSeatsIn(snapshot).length > 1;
    const names = namesAt(players, seatsToReclaim(snapshot));
    const text = isShared ? t('news.standInFor', { names }) : t('news.standIn');
    const comeBack = { label: t('news.comeBack'), act: () => ask(id, 'comeBack') };
    return <Banner icon="bot" text={text} answers={[comeBack]} />;
  }
  if (abandoning.length > 0 && canVote(snapshot)) {
    const agree = { label: t('news.agree'), act: () => ask(id, 'abandon', true), isQuiet: true };
    const playOn = { label: t('news.playOn'), act: () => ask(id, 'abandon', false) };
    if (hasVoted(snapshot)) {
      const names = namesAt(players, undecidedSeats(snapshot));
      return <Banner icon="box" text={t('news.voted', { names })} answers={[playOn]} />;
    }
    const names = namesAt(players, abandoning);
    const text = t('news.vote', { names, count: names.length });
    return <Banner icon="box" text={text} answers={[agree, playOn]} />;
  }
  if (paused) {
    const resume = { label: t('news.resume'), act: () => ask(id, 'pause', false) };
    return (
      <Banner icon="pause" text={t('news.paused')} answers={isHost(snapshot) ? [resume] : []} />
    );
  }
  if (playingSeats(snapshot).length === 0)
    return <Banner icon="moon" text={t(clock ? 'news.desertedOnClock' : 'news.deserted')} />;
  if (ownSeatsIn(snapshot).length > 0 && !canVote(snapshot))
    return <Banner icon="flag" text={t('news.resigned')} />;
  return null;
}
