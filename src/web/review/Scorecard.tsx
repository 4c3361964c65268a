import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Seat } from '../../engine/game.ts';
import type { Review } from '../../lab/review/review.ts';
import type { SeatScore } from '../../lab/review/scores.ts';
import type { TablePlayer } from '../../ui/board.ts';
import { Pawn } from '../../ui/Pawn.tsx';
import { Spoken } from '../../ui/Spoken.tsx';
import { Badge, MARKS_IN_ORDER } from './Badge.tsx';
import { percentIn } from './percent.ts';
import './scorecard.css';

function Accuracy({ accuracy }: Pick<SeatScore, 'accuracy'>): ReactNode {
  const { t, i18n } = useTranslation('review');
  if (accuracy === null) return <Spoken text={t('accuracy.none')}>–</Spoken>;
  return percentIn(i18n.language, accuracy);
}

/** One player's accuracy as a ring, and their counts. */
export function Scorecard({ accuracy, marks }: SeatScore): ReactNode {
  const { t } = useTranslation('review');
  return (
    <div className="scorecard">
      <p className="scorecard-ring">
        <svg viewBox="0 0 100 100" aria-hidden>
          <circle cx={50} cy={50} r={45} />
          {Boolean(accuracy) && (
            <circle cx={50} cy={50} r={45} pathLength={1} strokeDasharray={`${accuracy} 1`} />
          )}
        </svg>
        <b>
          <Accuracy accuracy={accuracy} />
        </b>{' '}
        {t('accuracy.title')}
      </p>
      <ul>
        {MARKS_IN_ORDER.map((mark) => (
          <li key={mark}>
            <Badge rating={mark} />
            {t(`count.${mark}`, { count: marks[mark] })}
          </li>
        ))}
      </ul>
    </div>
  );
}

interface ScoreTableProps {
  review: Review;
  players: readonly TablePlayer[];
  seat: Seat;
}

/** The same for everyone, with team-mates together. */
export function ScoreTable({ review, players, seat: chosen }: ScoreTableProps): ReactNode {
  const { t } = useTranslation('review');
  const scores = review.sides.flatMap(({ seats }) => seats);
  return (
    <table className="score-table">
      <thead>
        <tr>
          <td />
          <th scope="col">{t('accuracy.title')}</th>
          {MARKS_IN_ORDER.map((mark) => (
            <th key={mark} scope="col" title={t(`marks.${mark}`)}>
              <Spoken text={t(`marks.${mark}`)}>
                <Badge rating={mark} />
              </Spoken>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {scores.map(({ seat, accuracy, marks }) => (
          <tr key={seat} className={clsx(seat === chosen && 'score-chosen')}>
            <th scope="row">
              <span>
                <Pawn pawn={players[seat - 1]!.pawn} />
                <bdi className="one-line">{players[seat - 1]!.name}</bdi>
              </span>
            </th>
            <td>
              <Accuracy accuracy={accuracy} />
            </td>
            {MARKS_IN_ORDER.map((mark) => (
              <td key={mark}>{marks[mark]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
