import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { LANGUAGES, type Language } from '../../engine/language.ts';
import { SHELF } from '../../games/boards.ts';
import { Icon } from '../../ui/Icon.tsx';
import { usePreference } from '../../ui/preference.ts';
import { NameField } from '../frame/NameField.tsx';
import { Settings } from '../frame/Settings.tsx';
import { language } from '../i18n.ts';
import { LANGUAGE_NAMES } from '../languages.ts';
import { useOpenTables } from '../open-tables.ts';
import { GameOnTable } from './GameOnTable.tsx';
import { Lamp } from './Lamp.tsx';
import './home.css';

export function Home(): ReactNode {
  const { t } = useTranslation();
  const unfinished = useOpenTables();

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
          {unfinished.length > 0 && (
            <nav className="home-resume">
              {unfinished.map(({ id, game, company }) => (
                <Link key={id} className="button button-cream" href={`/t/${id}`}>
                  <span className="one-line">
                    {game && <small>{t('title', { ns: game })}</small>}
                    {company.length > 0 ? t('home.resumeWith', { company }) : t('home.resume')}
                  </span>
                  <Icon name="skip" />
                </Link>
              ))}
            </nav>
          )}
          <div className="home-games">
            {SHELF.map((game) => (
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
