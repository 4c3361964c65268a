import { clsx } from 'clsx';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { announce } from '../../ui/Announcements.tsx';
import { cssVariables } from '../../ui/css.ts';
import type { Lesson } from '../../ui/lesson.ts';
import { useHotkeys } from '../../ui/use-hotkeys.ts';
import type { TutorState } from './tutor.ts';
import { useScript } from './use-script.ts';
import './coach.css';

interface CoachProps {
  game: string;
  lesson: Lesson;
  state: TutorState;
  goOn: () => void;
}

/** What the lesson has to say. It has a place of its own, so that it covers nothing. */
export function Coach({ game, lesson, state, goOn }: CoachProps): ReactNode {
  const { step, isPlaying, coming, isFinished, nudges, take } = state;
  const { t } = useTranslation('learn');
  const script = useScript(game, lesson);
  const waitsForTap = !step.choices && !isFinished;
  useHotkeys({ space: waitsForTap ? goOn : undefined });

  // So that Tab leads from the first words to the board.
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current!.focus(), []);

  const meanwhile = coming && script(coming, 'meanwhile');
  const nudge = nudges > 0 ? (script(step, 'nudge') ?? t('nudge')) : undefined;
  const said = meanwhile ?? nudge ?? script(step, 'say');
  const asked = meanwhile ? undefined : script(step, 'do');
  const news = isPlaying ? meanwhile : said && [said, asked].join(' ').trim();
  useEffect(() => void (news && announce(news)), [news, nudges, take]);

  const done = lesson.steps.indexOf(step) + Number(isPlaying);
  const percent = Math.round((100 * done) / (lesson.steps.length - 1));

  return (
    <section ref={card} className="coach" aria-label={t('coach')} tabIndex={-1}>
      <span className="coach-guide" aria-hidden>
        <lesson.Guide />
      </span>
      <p className="coach-words">
        {/* A new element each time, so that a second nudge is seen too. */}
        <span key={`${said} ${nudges}`} className={clsx(nudge && 'coach-nudge')}>
          {said} {asked && <strong className={clsx(isPlaying && 'coach-done')}>{asked}</strong>}
        </span>
      </p>
      {waitsForTap && (
        <button
          className="button button-gold lesson-way-on"
          aria-keyshortcuts="Space"
          onClick={goOn}
        >
          {t('next')}
        </button>
      )}
      <div
        className="coach-progress"
        role="progressbar"
        aria-label={t('progress')}
        aria-valuenow={percent}
        style={cssVariables({ '--done': `${percent}%` })}
      />
    </section>
  );
}
