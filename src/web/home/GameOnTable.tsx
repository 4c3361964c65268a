import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { ShelfItem } from '../../ui/shelf.ts';
import { cssVariables } from '../../ui/css.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useGoToTable, type Arrival } from '../go-to-table.ts';
import { useHasFinishedLesson } from '../learn/finished.ts';
import { openTable } from '../offline/open-table.ts';
import { useAction } from '../use-action.ts';
import { BoxLid } from './BoxLid.tsx';
import './game-on-table.css';

/** A game's box. A tap on it starts a game against bots. */
export function GameOnTable({ game }: { game: ShelfItem }): ReactNode {
  const { t } = useTranslation();
  const goToTable = useGoToTable();
  const [run, isBusy] = useAction();
  const hasLearnt = useHasFinishedLesson(game.id);
  const title = t('title', { ns: game.id });

  const open = (arrival: Arrival, ...table: Parameters<typeof openTable>): void =>
    run(async () => goToTable(await openTable(...table), arrival));
  const againstBots = { game: game.id, players: game.quickBots.length + 1, bots: game.quickBots };
  const usual = { game: game.id, players: game.usualPlayers };
  const playBot = (): void => open({ start: true }, againstBots);

  return (
    <article className="game" aria-label={title} style={cssVariables({ '--side': game.boxColour })}>
      <h2 className="for-screen-readers">{title}</h2>
      <div className="game-spot">
        <button className="game-box" disabled={isBusy} onClick={playBot}>
          <BoxLid game={game} />
          <span className="for-screen-readers">
            {t('home.playBox', { title, count: game.quickBots.length })}
          </span>
        </button>
        {game.loadLesson && (
          <Link
            className="game-lesson"
            href={`/learn/${game.id}`}
            data-finished={hasLearnt || undefined}
          >
            <span>
              <Icon name={hasLearnt ? 'check' : 'cap'} />
              {t('lesson.learn')}
            </span>
          </Link>
        )}
        <span className="game-pieces" aria-hidden>
          <game.Pieces />
        </span>
      </div>
      <div className="game-blurb">
        <p className="game-tagline">{t('tagline', { ns: game.id })}</p>
        <p>{t('blurb', { ns: game.id })}</p>
        <p className="game-facts">{t('facts', { ns: game.id })}</p>
        <div className="game-ways">
          <button className="button button-gold" disabled={isBusy} onClick={playBot}>
            <Icon name="bot" />
            {t('home.playBot', { count: game.quickBots.length })}
          </button>
          <button
            className="button button-cream"
            disabled={isBusy}
            onClick={() => open({ inviting: true }, usual, { forFriends: true })}
          >
            <Icon name="friends" />
            {t('home.playFriends')}
          </button>
          <button
            className="button button-cream"
            disabled={isBusy}
            onClick={() => open({ sharing: true }, usual)}
          >
            <Icon name="phone" />
            {t('oneDevice', { ns: 'offline' })}
          </button>
        </div>
        <button className="link-button" disabled={isBusy} onClick={() => open({}, againstBots)}>
          {t('setUp', { ns: game.id })}
        </button>
      </div>
    </article>
  );
}
