import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TallyLine } from '../../table/messages.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Spoken } from '../../ui/Spoken.tsx';
import './tally.css';

/** More would not fit, and the number beside them says the rest. */
const MOST_CUPS = 5;

/** Most wins first, and of equals whoever needed fewer games. Bots come after people. */
export const ranked = (tally: readonly TallyLine[]): TallyLine[] =>
  tally.toSorted((a, b) => b.won - a.won || Number(a.bot) - Number(b.bot) || a.played - b.played);

/** The group's wins this evening. It takes its size and colour from where it stands. */
export function Tally({ tally }: { tally: readonly TallyLine[] }): ReactNode {
  const { t } = useTranslation('evening');
  return (
    <ol className="tally" aria-label={t('tally.title')}>
      {ranked(tally).map(({ name, bot, you, won, played }, index) => (
        <li key={index} className={clsx(you && 'tally-you')}>
          <bdi className="one-line">{bot ? t('tally.bots') : name}</bdi>
          <span className="tally-cups">
            {Array.from({ length: Math.min(won, MOST_CUPS) }, (_, cup) => (
              <Icon key={cup} name="trophy" />
            ))}
          </span>
          <Spoken text={t('tally.score', { won, count: played })}>
            <b>{won}</b> <small>{t('tally.of', { played })}</small>
          </Spoken>
        </li>
      ))}
    </ol>
  );
}
