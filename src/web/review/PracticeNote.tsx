import { useEffect, useRef, type ReactNode } from 'react';
import { announce } from '../../ui/Announcements.tsx';
import { AdvicePointers } from '../hint/AdvicePointers.tsx';
import type { Viewing } from '../replay/viewing.ts';
import { Answer } from './Answer.tsx';
import { Badge } from './Badge.tsx';
import { Candidates } from './Candidates.tsx';
import { candidateFor, ratingOf } from './findings.ts';
import { HintedTag } from './HintedTag.tsx';
import type { Practice } from './use-practice.ts';
import { useWording } from './use-wording.ts';
import './note.css';

interface PracticeNoteProps {
  viewing: Viewing;
  practice: Practice;
  /** The way on, where there is room for it here. */
  children: ReactNode;
}

/** Sets the task, rates each try, and keeps the answer until it is found or asked for. */
export function PracticeNote({ viewing, practice, children }: PracticeNoteProps): ReactNode {
  const { verdict, tried, tries, isRevealed } = practice;
  const words = useWording(viewing);
  const { t, coach } = words;
  const played = candidateFor(verdict, verdict.played);
  const rated = tried ?? (isRevealed ? undefined : played);

  const note = useRef<HTMLElement>(null);
  const said = useRef<HTMLDivElement>(null);
  // So that Tab leads from the task to the board.
  useEffect(() => note.current!.focus(), []);
  useEffect(() => announce(said.current!.innerText), [tries, isRevealed]);

  return (
    <section ref={note} className="note note-practice" aria-label={t('coach')} tabIndex={-1}>
      {/* New elements for each try, so that the same rating twice is seen to be new. */}
      <Badge key={`badge ${tries}`} rating={rated ? ratingOf(verdict, rated) : 'answer'} />
      <div key={tries} ref={said} className="note-words">
        {rated && (
          <p>
            <b>{t(tried ? 'practice.tried' : 'practice.played', { move: coach(rated.name) })}</b>{' '}
            <span className="note-rating">{words.rating(verdict, rated)}</span>{' '}
            {!tried && <HintedTag recording={viewing.recording} verdict={verdict} />}
          </p>
        )}
        {isRevealed ? (
          <Answer viewing={viewing} advice={verdict} beside={tried} />
        ) : (
          <p className="note-task">{t(tried ? 'practice.again' : 'practice.task')}</p>
        )}
      </div>
      {children}
      {isRevealed && <Candidates verdict={verdict} tried={tried} words={words} />}
      {practice.advised && <AdvicePointers />}
    </section>
  );
}
