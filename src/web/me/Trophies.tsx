import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { SHELF } from '../../games/boards.ts';
import type { Results, SolitaireRecord } from '../../table/results.ts';
import { Cup, Rosette } from './Prizes.tsx';
import { SmallBox } from './SmallBox.tsx';
import './trophies.css';

/** A shelf with a cup for each game, and under it the rosettes. */
export function Trophies({ results }: { results: Results }): ReactNode {
  const { t } = useTranslation('me');
  const { games, solitaire, streak } = results;
  return (
    <section className="me-part">
      <h2>{t('results.title')}</h2>
      <ul className="shelf">
        {SHELF.map(({ id }) => {
          const score = games.get(id);
          return (
            <li key={id}>
              <span className="shelf-things">
                <SmallBox game={id} />
                <Cup wins={score?.won ?? 0} />
              </span>
              <span className="shelf-plank wood" />
              <b>{t('title', { ns: id })}</b>
              {score ? t('results.score', { ...score }) : t('results.unplayed')}
            </li>
          );
        })}
      </ul>
      {(streak > 1 || solitaire.length > 0) && (
        <ul className="rosettes">
          {streak > 1 && (
            <li>
              <div>
                <Rosette value={streak} />
                <p>
                  <b>{t('results.streak', { wins: streak })}</b>
                  {t('results.longestStreak')}
                </p>
              </div>
            </li>
          )}
          {solitaire.map((record) => (
            <SolitaireRosette key={record.table} {...record} />
          ))}
        </ul>
      )}
    </section>
  );
}

function SolitaireRosette({ game, options, turns, table }: SolitaireRecord): ReactNode {
  const { t } = useTranslation('me');
  const rules = Object.entries(options).map(([name, value]) =>
    t([`options.${name}.note`, `options.${name}.${value}`], { ns: game, value }),
  );
  return (
    <li>
      <Link href={`/t/${table}`}>
        <Rosette value={turns} />
        <p>
          <b>{t('results.solitaire', { count: turns })}</b>
          {[t('title', { ns: game }), ...rules].join(' · ')}
        </p>
      </Link>
    </li>
  );
}
