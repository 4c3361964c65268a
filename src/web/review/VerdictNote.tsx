import type { ReactNode } from 'react';
import type { Review, Verdict } from '../../lab/review/review.ts';
import { Pawn } from '../../ui/Pawn.tsx';
import type { Viewing } from '../replay/viewing.ts';
import { Answer } from './Answer.tsx';
import { Badge } from './Badge.tsx';
import { candidateFor, ratingOf, verdictAt } from './findings.ts';
import { HintedTag } from './HintedTag.tsx';
import { useWording } from './use-wording.ts';
import './note.css';

interface VerdictNoteProps {
  viewing: Viewing;
  review: Review;
  onTry: (verdict: Verdict) => void;
}

/** What was chosen in the position on screen. It stays while that move plays out. */
export function VerdictNote({ viewing, review, onTry }: VerdictNoteProps): ReactNode {
  const { recording, film, players, projection } = viewing;
  const words = useWording(viewing);
  const { t, coach } = words;
  const frame = projection.position.version;
  const verdict = verdictAt(review, film, frame);

  if (!verdict) {
    const place = frame === film.last ? 'end' : frame === 0 ? 'start' : 'forced';
    return (
      <section className="note" aria-label={t('coach')}>
        <p className="note-words note-quiet">{t(`verdict.${place}`)}</p>
      </section>
    );
  }

  const { name, pawn } = players[verdict.seat - 1]!;
  const played = candidateFor(verdict, verdict.played);
  return (
    <section className="note" aria-label={t('coach')}>
      <Badge rating={ratingOf(verdict, played)} />
      <div className="note-words">
        <p>
          <Pawn pawn={pawn} />
          <b>{t('verdict.chose', { name, move: coach(played.name) })}</b>{' '}
          <span className="note-rating">{words.rating(verdict, played)}</span>{' '}
          <HintedTag recording={recording} verdict={verdict} />
        </p>
        {/* A mistake's answer is for whoever tries it again. */}
        {!verdict.mark && <Answer viewing={viewing} advice={verdict} beside={played} />}
      </div>
      {verdict.mark && (
        <button className="button button-gold" onClick={() => onTry(verdict)}>
          {t('practice.title')}
        </button>
      )}
    </section>
  );
}
