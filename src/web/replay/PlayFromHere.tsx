import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { onShelf } from '../../games/boards.ts';
import { MAX_PAST_ENTRIES } from '../../table/past.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useGoToTable, type Arrival } from '../go-to-table.ts';
import { openTable } from '../offline/open-table.ts';
import { useAction } from '../use-action.ts';
import { PlayerChoice } from './PlayerChoice.tsx';
import type { Viewing } from './viewing.ts';

/** Opens a new table at the position on screen, with dice of its own. */
export function PlayFromHere({ recording, film, players, projection }: Viewing): ReactNode {
  const { t, i18n } = useTranslation('replay');
  const goToTable = useGoToTable();
  const [run, isBusy] = useAction();
  const { record, seats } = recording;
  const { frame, eyes } = projection;
  const match = film.matchAt(frame);
  const own = seats.findIndex(({ you }) => you) + 1;
  const [seat, setSeat] = useState(
    typeof eyes === 'number' ? eyes : own || (match.asked()[0] ?? 1),
  );
  const past = { moves: film.movesUpTo(frame), pawns: seats.map(({ pawn }) => pawn) };

  if (match.result().over) return <p>{t('from.over')}</p>;
  if (past.moves.length > MAX_PAST_ENTRIES) return <p>{t('from.tooLong')}</p>;

  const { game, options, rules, edition } = record;
  const table = { game, players: record.players, options, rules, edition, past, seat };
  const [usualBot] = onShelf(game).quickBots;
  const bots = seats.map(({ bot, name }) => (bot ? name : usualBot!)).toSpliced(seat - 1, 1);
  const open = (arrival: Arrival, ...request: Parameters<typeof openTable>): void =>
    run(async () => goToTable(await openTable(...request), arrival));

  return (
    <>
      <p>{t('from.about')}</p>
      {bots.length > 0 && (
        <PlayerChoice legend={t('from.seat')} players={players} value={seat} onChange={setSeat} />
      )}
      <button
        className="button button-gold"
        disabled={isBusy}
        onClick={() => open({ start: true }, { ...table, bots })}
      >
        <Icon name={bots.length > 0 ? 'bot' : 'die'} />
        {bots.length > 0 ? i18n.t('home.playBot', { count: bots.length }) : i18n.t('lobby.start')}
      </button>
      {bots.length > 0 && (
        <div className="button-row replay-ways">
          <button
            className="button"
            disabled={isBusy}
            onClick={() => open({ inviting: true }, table, { forFriends: true })}
          >
            <Icon name="friends" />
            {i18n.t('home.playFriends')}
          </button>
          <button
            className="button"
            disabled={isBusy}
            onClick={() => open({ sharing: true }, table)}
          >
            <Icon name="phone" />
            {i18n.t('oneDevice', { ns: 'offline' })}
          </button>
        </div>
      )}
    </>
  );
}
