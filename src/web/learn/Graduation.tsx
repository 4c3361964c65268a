import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../ui/Icon.tsx';
import type { Lesson } from '../../ui/lesson.ts';
import type { RealGame } from './use-real-game.ts';
import '../evening/ending.css';
import '../evening/outcome.css';

interface GraduationProps {
  lesson: Lesson;
  realGame: RealGame;
  again: () => void;
}

/** Takes the place of a table's ending. */
export function Graduation({ lesson, realGame, again }: GraduationProps): ReactNode {
  const { t } = useTranslation('learn');
  return (
    <section className="ending lesson-ending">
      <div className="outcome">
        <h2>{t('ending.title')}</h2>
        <p>{t('ending.text')}</p>
      </div>
      <button
        className="button button-gold lesson-way-on"
        disabled={realGame.isOpening}
        onClick={realGame.open}
      >
        <Icon name="bot" />
        {t('ending.play', { count: lesson.bots.length })}
      </button>
      <button className="link-button" onClick={again}>
        {t('ending.again')}
      </button>
    </section>
  );
}
