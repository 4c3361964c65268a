import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { LANGUAGES, type Language } from '../../engine/language.ts';
import { SHELF } from '../../games/boards.ts';
import { Icon } from '../../ui/Icon.tsx';
import { usePreference } from '../../ui/preference.ts';
import { NameField } from '../frame/NameField.tsx';
import { Settings } from '../frame/Settings.tsx';
import { lastTable } from '../guest.ts';
import { language } from '../i18n.ts';
import { LANGUAGE_NAMES } from '../languages.ts';
import { GameOnTable } from './GameOnTable.tsx';
import { Lamp } from './Lamp.tsx';
import './home.css';

export function Home(): ReactNode {
  const { t } = useTranslation();
  const unfinished = usePreference(lastTable);

  return (
    <div className="home">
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
        <div className="home-felt felt">
          {unfinished && (
            <Link className="button button-cream home-resume" href={`/t/${unfinished}`}>
              {t('home.resume')}
              <Icon name="skip" />
            </Link>
          )}
          {SHELF.map((game) => (
            <GameOnTable key={game.id} game={game} />
          ))}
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
