import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { onShelf, SHELF } from '../../games/boards.ts';
import type { Results } from '../../table/results.ts';
import { keyOf } from '../review/remembered.ts';
import { AccuracyChart } from './AccuracyChart.tsx';
import { outingsIn, type Rated } from './outings.ts';
import { useAccuracies } from './use-accuracies.ts';
import './accuracy.css';
import './scorepad.css';

/** A chart of the player's accuracy for each game that they have played. */
export default function AccuracyOverTime({ history }: Pick<Results, 'history'>): ReactNode {
  const { t } = useTranslation('me');
  const outings = useMemo(
    () => outingsIn(history).filter(({ table }) => onShelf(table.game).hasCoach),
    [history],
  );
  const { accuracies, failed } = useAccuracies(outings);
  const rated = outings.toReversed().flatMap((outing): Rated | [] => {
    const accuracy = accuracies.get(keyOf(outing));
    return typeof accuracy === 'number' ? { ...outing, accuracy } : [];
  });
  const unknown = outings.map(keyOf).filter((key) => !accuracies.has(key));
  const left = unknown.filter((key) => !failed.includes(key)).length;
  if (rated.length + unknown.length === 0) return null;
  const ratedIn = (game: string): Rated[] => rated.filter(({ table }) => table.game === game);
  // A lone game has no chart.
  const hasHollowDot = rated.some((one) => one.isHinted && ratedIn(one.table.game).length > 1);

  return (
    <section className="card scorepad accuracy" aria-busy={left > 0}>
      <h2>{t('accuracy.title')}</h2>
      <ul>
        {SHELF.map(({ id }) => {
          const games = ratedIn(id);
          return games.length > 0 && <AccuracyChart key={id} game={id} games={games} />;
        })}
      </ul>
      {left > 0 && <p className="accuracy-news">{t('accuracy.working', { count: left })}</p>}
      {left === 0 && unknown.length > 0 && (
        <p className="accuracy-news">{t('accuracy.failed', { count: unknown.length })}</p>
      )}
      <p className="hint">
        {t('accuracy.about')} {hasHollowDot && t('accuracy.hinted')}
      </p>
    </section>
  );
}
