import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isOverDays } from '../../table/clocks.ts';
import { announce } from '../../ui/Announcements.tsx';
import type { TablePlayer } from '../../ui/board.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Pawn } from '../../ui/Pawn.tsx';
import { playSound } from '../../ui/sound.ts';
import { isUrgent, timedSeats } from './time.ts';
import { ClockFace, useTimeLeft, type Timing } from './TimeLeft.tsx';

/** The clock that matters most. Between turns it keeps its place, so that the bar stays still. */
export function BarClock(props: Timing & { players: readonly TablePlayer[] }): ReactNode {
  const { snapshot, players } = props;
  const { t } = useTranslation('company');
  const [seat] = timedSeats(snapshot);
  return (
    <div className="bar-clock">
      {seat ? (
        <Running key={seat} {...props} player={players[seat - 1]!} />
      ) : (
        <span className="time-left bar-clock-idle" aria-hidden>
          <Icon name={snapshot.paused ? 'pause' : 'clock'} />–
        </span>
      )}

      {seat && players[seat - 1]!.isOnThisDevice && (
        <Warning {...props} seat={seat} text={t('time.short')} />
      )}
    </div>
  );
}

function Running({ player, ...timing }: Timing & { player: TablePlayer }): ReactNode {
  const { t } = useTranslation('company');
  const { seat, name, pawn, you } = player;
  return (
    <ClockFace
      snapshot={timing.snapshot}
      ms={useTimeLeft(timing, seat)!}
      label={you ? t('time.yours') : t('time.theirs', { name })}
      mark={<Pawn pawn={pawn} />}
    />
  );
}

/** Says once that time is short, and then ticks off the seconds. */
function Warning({ seat, text, ...timing }: Timing & { seat: number; text: string }): ReactNode {
  const { clock, paused } = timing.snapshot;
  const ms = useTimeLeft(timing, seat)!;
  const isShort = !paused && isUrgent(clock!, ms);
  const second = isShort && !isOverDays(clock) ? Math.ceil(ms / 1000) : 0;
  useEffect(() => {
    if (second > 0) playSound('card');
  }, [second]);
  useEffect(() => {
    if (isShort) announce(text);
  }, [isShort, text]);
  return null;
}
