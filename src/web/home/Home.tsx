import { Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LANGUAGES, type Language } from '../../engine/language.ts';
import { SHELF } from '../../games/boards.ts';
import { Icon } from '../../ui/Icon.tsx';
import { usePreference } from '../../ui/preference.ts';
import { NameField } from '../frame/NameField.tsx';
import { Settings } from '../frame/Settings.tsx';
import { language } from '../i18n.ts';
import { LANGUAGE_NAMES } from '../languages.ts';
import { HomeLinks, PressingTables } from '../me/AtHome.tsx';
import { GameOnTable } from './GameOnTable.tsx';
import { useGamesOn } from './games-on.ts';
import { Lamp } from './Lamp.tsx';
import './home.css';

export function Home(): ReactNode {
  const { t } = useTranslation();
  const games = useGamesOn();

  return (
    <div className="home wallpaper">
      <header className="home-wall">
        <Lamp />
        <div className="home-tools">
          <LanguageMenu />
          <Settings />
        </div>
        <h1>Parlour</h1>
        <p>{t('home.tagline')}</p>
      </header>

      <main className="home-table wood">
        <div className="home-rail">
          <Suspense>
            <HomeLinks />
          </Suspense>
        </div>
        <div className="home-felt felt">
          <Suspense>
            <PressingTables />
          </Suspense>
          <div className="home-games">
            {games.map((game) => (
              <GameOnTable key={game.id} game={game} />
            ))}
          </div>
          <NameField />
        </div>
      </main>

      <footer className="home-credits">
        {SHELF.map(({ id }) => (
          <p key={id}>{t('credit', { ns: id })}</p>
        ))}
      </footer>
    </div>
  );
}

function LanguageMenu(): ReactNode {
  const { t } = useTranslation();
  return (
    <label className="home-language">
      <Icon name="globe" />
      <select
        aria-label={t('settings.language.title')}
        value={usePreference(language)}
        onChange={({ target }) => language.set(target.value as Language)}
      >
        {LANGUAGES.map((code) => (
          <option key={code} value={code} lang={code}>
            {LANGUAGE_NAMES[code]}
          </option>
        ))}
      </select>
    </label>
  );
}
