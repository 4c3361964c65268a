import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Edition } from '../../engine/editions/editions.ts';
import { SHELF } from '../../games/boards.ts';
import { cssVariables } from '../../ui/css.ts';
import { Icon } from '../../ui/Icon.tsx';
import type { ShelfItem } from '../../ui/shelf.ts';
import { Settings } from '../frame/Settings.tsx';
import { BoxLid } from '../home/BoxLid.tsx';
import { Lamp } from '../home/Lamp.tsx';
import { usePageTitle } from '../me/title.ts';
import { loadDraft } from './draft.ts';
import { Pencil } from './Pencil.tsx';
import '../home/home.css';
import './doorway.css';

const STEPS = { change: 'pencil', measure: 'flask', play: 'die', print: 'printer' } as const;

/** The boxes on the bench, to choose one to open. */
export function Doorway(): ReactNode {
  const { t } = useTranslation('workshop');
  usePageTitle(t('title'));
  return (
    <div className="home wallpaper">
      <header className="home-wall">
        <Lamp />
        <div className="home-tools">
          <Link className="icon-button" href="/" aria-label={t('parlour:toParlour')}>
            <Icon name="back" />
          </Link>
          <Settings />
        </div>
        <h1>{t('title')}</h1>
        <p>{t('tagline')}</p>
      </header>
      <main className="home-table wood">
        <ol className="ws-steps">
          {Object.entries(STEPS).map(([step, icon]) => (
            <li key={step}>
              <Icon name={icon} />
              {t(`steps.${step}`)}
            </li>
          ))}
        </ol>
        <div className="ws-doorway ws-mat ws-ruled">
          {SHELF.filter((game) => game.loadBench !== undefined).map((game) => (
            <BoxOnBench key={game.id} game={game} />
          ))}
          <Pencil />
        </div>
      </main>
    </div>
  );
}

function BoxOnBench({ game }: { game: ShelfItem }): ReactNode {
  const { t } = useTranslation('workshop');
  const [draft, setDraft] = useState<Edition>();
  // Without its draft's name, the box still opens.
  useEffect(() => void loadDraft(game.id).then(setDraft, () => {}), [game]);
  return (
    <Link href={`/workshop/${game.id}`} style={cssVariables({ '--side': game.boxColour })}>
      <span className="game-box">
        <BoxLid game={game} />
      </span>
      <span className="ws-slip">
        <b>{t('title', { ns: game.id })}</b>
        <span>{t('tagline', { ns: game.id })}</span>
        {draft && <em className="one-line">{draft.name ?? t('yourDraft')}</em>}
      </span>
    </Link>
  );
}
