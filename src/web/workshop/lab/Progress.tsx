import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from '../store.ts';
import type { Laboratory, Progress } from './laboratory.ts';

const GLASS = 'M25 6v20L8 56q-3 8 6 8h36q9 0 6-8L39 26V6z';
/** From the flask's foot to where its neck begins. */
const DEPTH = 40;
const AT_REST = 0.45;

const shareOf = ({ games, planned }: Progress): number => games / planned;

/** It fills as the games are played. */
export function Flask({ progress }: { progress: Progress | undefined }): ReactNode {
  const clip = useId();
  const level = progress ? 0.1 + 0.9 * shareOf(progress) : AT_REST;
  return (
    <svg className="ws-flask" viewBox="0 0 64 68" data-busy={progress && ''} aria-hidden>
      <clipPath id={clip}>
        <path d={GLASS} />
      </clipPath>
      <g clipPath={`url(#${clip})`}>
        <rect y={64} width={64} height={DEPTH} style={{ translate: `0 ${-DEPTH * level}px` }} />
        <circle cx={28} cy={57} r={3} />
        <circle cx={36} cy={52} r={2} />
        <circle cx={41} cy={58} r={2.5} />
      </g>
      <path d={`${GLASS}M21 6h22M36 40h5M39 48h6`} />
    </svg>
  );
}

function timeText(seconds: number, language: string): string {
  const [amount, unit] = seconds < 90 ? [seconds, 'second'] : [seconds / 60, 'minute'];
  return Math.ceil(amount).toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long' });
}

export function ProgressLine({ progress }: { progress: Progress }): ReactNode {
  const { t, i18n } = useTranslation('workshop');
  const { games, planned, secondsLeft } = progress;
  return (
    <div className="ws-progress">
      <progress aria-label={t('lab.title')} value={games} max={planned} />
      <span>{t('lab.played', { games, planned })}</span>
      {secondsLeft !== undefined && (
        <span>{t('lab.left', { time: timeText(secondsLeft, i18n.language) })}</span>
      )}
    </div>
  );
}

/** For the lab's tab, while another is open. */
export function TabProgress({ laboratory }: { laboratory: Laboratory }): ReactNode {
  const { progress } = useStore(laboratory);
  return progress && <progress aria-hidden value={shareOf(progress)} />;
}
