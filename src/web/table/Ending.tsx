import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Seat } from '../../engine/game.ts';
import { say, type Phrase } from '../../engine/language.ts';
import type { Snapshot } from '../../table/messages.ts';
import type { TablePlayer } from '../../ui/board.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Pawn } from '../../ui/Pawn.tsx';
import { api } from '../api.ts';
import { showProblem } from '../frame/problems.ts';
import { useGoToTable } from '../go-to-table.ts';
import { useAction } from '../use-action.ts';

interface EndingProps {
  snapshot: Snapshot;
  players: readonly TablePlayer[];
  winners: readonly Seat[];
  /** From the game's catalogue. */
  headline: Phrase | undefined;
}

export function Ending({ snapshot, players, winners, headline }: EndingProps): ReactNode {
  const { t, i18n } = useTranslation();
  const goToTable = useGoToTable();
  const [run, isBusy] = useAction();
  const { id, game, rematch } = snapshot;
  const victors = players.filter(({ seat }) => winners.includes(seat));
  const pawns = [...new Set(victors.map(({ pawn }) => pawn))];
  const isTeamGame = snapshot.seats[0]?.team !== undefined;
  const people = players.filter(({ bot }) => !bot);

  const result = (): string => {
    if (headline) return say(i18n.getFixedT(null, game), headline);
    if (victors.length === 0) return t('ending.draw');
    if (victors.some(({ you }) => you))
      return t(isTeamGame ? 'ending.yourTeamWins' : 'ending.youWin');
    if (isTeamGame) return t('ending.teamWins', { colour: t(`teams.${pawns[0]}`) });
    return t('ending.theyWin', { names: victors.map(({ name }) => name) });
  };

  const playAgain = async (): Promise<void> => {
    const next = await api<{ id: string }>('POST', `/tables/${id}/rematch`);
    // Someone who has lost the seat to another can still watch.
    await api('POST', `/tables/${next.id}/join`).catch(showProblem);
    goToTable(next.id, { start: people.length === 1 });
  };

  return (
    <section className="ending">
      <h2>
        {pawns.map((pawn) => (
          <Pawn key={pawn} pawn={pawn} />
        ))}
        <span>{result()}</span>
      </h2>
      <div className="button-row">
        {players.some(({ you }) => you) ? (
          <button
            className="button button-gold"
            data-primary
            disabled={isBusy}
            onClick={() => run(playAgain)}
          >
            {t(rematch && people.length > 1 ? 'ending.joinRematch' : 'ending.playAgain')}
          </button>
        ) : (
          <Link className="button button-gold" href={rematch ? `/t/${rematch}` : '/'}>
            {t(rematch ? 'ending.followRematch' : 'toParlour')}
          </Link>
        )}
        <a
          className="button button-cream"
          href={`/api/tables/${id}/record`}
          aria-label={t('ending.record')}
          title={t('ending.record')}
          download={`${game}-${id.slice(0, 6)}.json`}
        >
          <Icon name="download" />
        </a>
      </div>
    </section>
  );
}
