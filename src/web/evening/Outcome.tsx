import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { say, type Phrase } from '../../engine/language.ts';
import type { Snapshot } from '../../table/messages.ts';
import type { TablePlayer } from '../../ui/board.ts';
import { Pawn } from '../../ui/Pawn.tsx';
import './outcome.css';

interface OutcomeProps {
  /** A finished table. */
  snapshot: Pick<Snapshot, 'game' | 'seats' | 'winners' | 'ending'>;
  players: readonly TablePlayer[];
  /** From the game's catalogue, where it has more to say than who won. */
  headline?: Phrase;
}

/** Who won, who resigned, for whom a bot played, and who had hints. */
export function Outcome({ snapshot, players, headline }: OutcomeProps): ReactNode {
  const { t, i18n } = useTranslation('evening');
  const { game, seats, winners, ending } = snapshot;
  const victors = players.filter(({ seat }) => winners.includes(seat));
  const pawns = [...new Set(victors.map(({ pawn }) => pawn))];
  const isTeamGame = seats[0]?.team !== undefined;
  const quitters = players.filter(({ seat }) => seats[seat - 1]!.absence === 'resigned');
  const resigned =
    quitters.length > 0 && t('resigned', { names: quitters.map(({ name }) => name) });

  const result = (): string => {
    if (ending === 'abandoned') return t('abandoned');
    if (headline && !ending) return say(i18n.getFixedT(null, game), headline);
    if (victors.length === 0) return (ending && resigned) || t('draw');
    if (victors.some((victor) => victor.you && !quitters.includes(victor))) {
      return t(isTeamGame ? 'yourTeamWins' : 'youWin');
    }
    if (isTeamGame) return t('teamWins', { colour: i18n.t(`teams.${pawns[0]}`) });
    return t('theyWin', { names: victors.map(({ name }) => name) });
  };
  const title = result();
  const stoodIn = players.flatMap(({ seat, name }) => {
    const count = seats[seat - 1]!.botMoves;
    return count ? t('botPlayed', { name, count }) : [];
  });
  const hinted = players.flatMap(({ seat, name, you }) => {
    const count = seats[seat - 1]!.hints;
    return count ? t(you ? 'youHadHints' : 'hadHints', { name, count }) : [];
  });
  const notes = [...(resigned && resigned !== title ? [resigned] : []), ...stoodIn, ...hinted];

  return (
    <div className="outcome">
      <h2>
        {pawns.map((pawn) => (
          <Pawn key={pawn} pawn={pawn} />
        ))}
        <span>{title}</span>
      </h2>
      {notes.length > 0 && <p>{notes.join(' · ')}</p>}
    </div>
  );
}
