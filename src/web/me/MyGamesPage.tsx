import { lazy, Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { Icon } from '../../ui/Icon.tsx';
import { usePreference } from '../../ui/preference.ts';
import { Settings } from '../frame/Settings.tsx';
import { guestName } from '../guest.ts';
import { Lamp } from '../home/Lamp.tsx';
import AlertSettings from './AlertSettings.tsx';
import { InPlay } from './InPlay.tsx';
import { useMyTables } from './my-tables.ts';
import { OtherDevice } from './OtherDevice.tsx';
import { RecentGames } from './RecentGames.tsx';
import { Rivals } from './Rivals.tsx';
import { usePageTitle } from './title.ts';
import { Trophies } from './Trophies.tsx';
import { useResults } from './use-results.ts';
import '../home/home.css';
import './my-games.css';

const AccuracyOverTime = lazy(() => import('./AccuracyOverTime.tsx'));

export default function MyGamesPage(): ReactNode {
  const { t } = useTranslation('me');
  const name = usePreference(guestName);
  const { tables, server } = useMyTables();
  // A table that leaves the list may have become a result.
  const unfinished = tables.map(({ id }) => id).sort();
  const results = useResults([server === 'unreachable', ...unfinished].join());

  const title = t('title');
  usePageTitle(title);

  return (
    <div className="home me wallpaper">
      <header className="home-wall">
        <Lamp />
        <div className="home-tools">
          <Link className="icon-button" href="/" aria-label={t('parlour:toParlour')}>
            <Icon name="back" />
          </Link>
          <Settings />
        </div>
        <h1>{title}</h1>
      </header>

      <main className="home-table wood">
        <div className="home-rail">{name && <p className="me-plate one-line">{name}</p>}</div>
        <div className="me-felt felt">
          <div className="me-column">
            <InPlay />
            {results && <RecentGames history={results.history} />}
            <Link className="button button-cream" href="/replay">
              <Icon name="replay" />
              {t('watchRecord')}
            </Link>
          </div>
          <div className="me-column">
            {results && <Trophies results={results} />}
            <Suspense>
              {results?.history[0] && <AccuracyOverTime history={results.history} />}
            </Suspense>
            {results && <Rivals rivals={results.rivals} />}
            <section className="card" aria-label={t('keepUp')}>
              <AlertSettings />
              <OtherDevice />
            </section>
          </div>
        </div>
      </main>
    </div>
  );
}
