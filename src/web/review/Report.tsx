import type { ReactNode } from 'react';
import type { Seat } from '../../engine/game.ts';
import type { Review, Verdict } from '../../lab/review/review.ts';
import { MARKS } from '../../lab/review/scores.ts';
import { PlayerChoice } from '../replay/PlayerChoice.tsx';
import type { Viewing } from '../replay/viewing.ts';
import { Badge } from './Badge.tsx';
import { Costliest } from './Costliest.tsx';
import { costliestOf, sideOf } from './findings.ts';
import { LuckAndSkill } from './LuckAndSkill.tsx';
import { Scorecard, ScoreTable } from './Scorecard.tsx';
import { useWording } from './use-wording.ts';

interface ReportProps {
  viewing: Viewing;
  review: Review;
  seat: Seat;
  trying: Verdict | undefined;
  onSeat: (seat: Seat) => void;
  onTry: (verdict: Verdict) => void;
}

/** What the coach makes of one player's game, and everyone's accuracy. */
export function Report({ viewing, review, seat, trying, onSeat, onTry }: ReportProps): ReactNode {
  const { recording, players } = viewing;
  const words = useWording(viewing);
  const { t } = words;
  const side = review.sides[sideOf(review, seat)]!;
  const score = side.seats.find((one) => one.seat === seat)!;
  const costliest = costliestOf(review, seat);
  const { hints = [], proof } = recording.record;
  const hinted = review.decisions.filter(({ index }) => hints.includes(index));
  const helped = players.filter((player) => hinted.some((one) => one.seat === player.seat));
  const limits = Object.fromEntries(
    Object.entries(MARKS).map(([mark, least]) => [mark, words.loss(least)]),
  );

  return (
    <>
      <section className="card">
        {players.length > 1 && (
          <PlayerChoice legend={t('whose')} players={players} value={seat} onChange={onSeat} />
        )}
        <Scorecard {...score} />
        {helped.length > 0 && (
          <p className="hint">
            {t('hints.used', { count: hinted.length, names: helped.map(({ name }) => name) })}
          </p>
        )}
        {Boolean(proof?.from) && <p className="hint">{t('fromPosition')}</p>}
      </section>

      <section className="card">
        <h2>{t('costliest.title')}</h2>
        {costliest.length > 0 ? (
          <Costliest
            key={seat}
            {...{ viewing, words, onTry }}
            verdicts={costliest}
            current={trying}
          />
        ) : (
          <p className="flawless">
            {score.decisions > 0 && <Badge rating="best" />}
            {t(score.decisions > 0 ? 'costliest.none' : 'costliest.noChoices', limits)}
          </p>
        )}
      </section>

      <section className="card">
        <h2>
          {t('ledger.title')} <bdi className="one-line">{words.side(side)}</bdi>
        </h2>
        <LuckAndSkill side={side} words={words} />
      </section>

      <section className="card">
        <h2>{t('accuracy.title')}</h2>
        {players.length > 1 && <ScoreTable review={review} players={players} seat={seat} />}
        <p className="hint">{t('accuracy.about')}</p>
        <p className="hint">{t('accuracy.marks', limits)}</p>
      </section>
    </>
  );
}
