import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { Icon } from '../../ui/Icon.tsx';
import { percentIn } from '../review/percent.ts';
import { pathThrough, Plot, xOf, yOf } from '../review/Plot.tsx';
import { trendOf, type Rated } from './outings.ts';
import { SmallBox } from './SmallBox.tsx';
import { gameAndCompany, outcomeOf } from './wording.ts';

const ARROWS = { rising: '↗', steady: '→', falling: '↘' };

/** `games` come oldest first. The one that is picked, at first the latest, leads to its review. */
export function AccuracyChart({
  game,
  games,
}: {
  game: string;
  games: readonly Rated[];
}): ReactNode {
  const { t, i18n } = useTranslation('me');
  const [pickedId, pick] = useState<string>();
  const picked = games.find(({ id }) => id === pickedId) ?? games.at(-1)!;
  const percent = (share: number): string => percentIn(i18n.language, share);
  const title = t('title', { ns: game });
  const trend = trendOf(games);
  const facts = [
    outcomeOf(t, picked),
    new Date(picked.table.changedAt).toLocaleDateString(i18n.language, { dateStyle: 'medium' }),
    ...(picked.isHinted ? [t('accuracy.withHints')] : []),
  ].join(' · ');

  return (
    <li className="accuracy-chart">
      <div className="accuracy-head">
        <SmallBox game={game} />
        <h3>{title}</h3>
        {trend && (
          <p data-way={trend.way}>
            <span aria-hidden>{ARROWS[trend.way]} </span>
            {t(`accuracy.${trend.way}`, { from: percent(trend.from), to: percent(trend.to) })}
          </p>
        )}
      </div>
      {games.length > 1 && (
        <Plot
          last={games.length - 1}
          value={games.indexOf(picked)}
          label={t('accuracy.chart', { title })}
          valueText={`${percent(picked.accuracy)} · ${facts}`}
          onChange={(step) => pick(games[step]!.id)}
        >
          {(area) => (
            <>
              <path
                className="accuracy-thread"
                d={pathThrough(
                  area,
                  games.map(({ accuracy }) => accuracy),
                )}
              />
              {trend && (
                <path
                  className="plot-line"
                  d={pathThrough({ ...area, last: 1 }, [trend.from, trend.to])}
                />
              )}
              {games.map(({ id, accuracy, isHinted }, step) => (
                <circle
                  key={id}
                  className={clsx('accuracy-dot', isHinted && 'accuracy-hinted')}
                  cx={xOf(area, step)}
                  cy={yOf(area, accuracy)}
                  r={id === picked.id ? 5.5 : 3.2}
                />
              ))}
            </>
          )}
        </Plot>
      )}
      <Link className="accuracy-picked" href={`/review/${picked.id}`}>
        <b>{percent(picked.accuracy)}</b>{' '}
        <span className="accuracy-facts">
          <span className="for-screen-readers">{gameAndCompany(t, picked.table)} </span>
          {facts}
        </span>{' '}
        <span className="accuracy-way">
          {t('recent.review')}
          <Icon name="forward" />
        </span>
      </Link>
    </li>
  );
}
