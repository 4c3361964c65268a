import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TablePlayer } from '../../ui/board.ts';
import { cssVariables } from '../../ui/css.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Pawn } from '../../ui/Pawn.tsx';
import { TimeLeft, type Timing } from '../company/TimeLeft.tsx';
import type { PlaybackState } from '../table/playback.ts';
import { awaitedOnScreen } from './awaited-seats.ts';
import './awaited.css';

const MOST_ON_ONE_LINE = 2;

interface AwaitedProps {
  timing: Timing;
  playback: PlaybackState;
  players: readonly TablePlayer[];
}

/** Whom the table waits for, and who else is away or has a bot in their seat. */
export function Awaited({ timing, playback, players }: AwaitedProps): ReactNode {
  const { t } = useTranslation('tv');
  const { seats: company, present, paused } = timing.snapshot;
  const { seats, hasPlayed } = awaitedOnScreen(playback);

  const stateOf = ({ seat, bot }: TablePlayer): 'standIn' | 'away' | undefined => {
    if (company[seat - 1]!.absence) return 'standIn';
    return bot || present.includes(seat) ? undefined : 'away';
  };
  const othersWhoAre = (state: 'standIn' | 'away'): string[] => {
    const others = players.filter((each) => !seats.includes(each.seat) && stateOf(each) === state);
    const names = others.map(({ name }) => name);
    return names.length > 0 ? [t(`band.others.${state}`, { names })] : [];
  };

  return (
    <section className={clsx('tv-awaited', seats.length > MOST_ON_ONE_LINE && 'tv-crowded')}>
      <div className="tv-awaited-head">
        <h2>{t(hasPlayed ? 'band.played' : 'band.waitingFor')}</h2>
        <p className="one-line">
          {[...othersWhoAre('standIn'), ...othersWhoAre('away')].join(' · ')}
        </p>
      </div>
      <ul style={cssVariables({ '--count': seats.length })}>
        {seats.map((seat) => {
          const player = players[seat - 1]!;
          const state = stateOf(player);
          return (
            <li key={seat}>
              <Pawn pawn={player.pawn} />
              <span>
                <bdi className="one-line">{player.name}</bdi>
                <span className="tv-about">
                  {!hasPlayed && <TimeLeft {...timing} seat={seat} />}
                  {state && (
                    <>
                      <Icon name={state === 'away' ? 'moon' : 'bot'} />
                      <span className="one-line">{t(`band.${state}`)}</span>
                    </>
                  )}
                </span>
              </span>
            </li>
          );
        })}
      </ul>
      <div role="status">
        {paused && (
          <p className="tv-paused">
            <Icon name="pause" />
            {t('band.paused')}
          </p>
        )}
      </div>
    </section>
  );
}
