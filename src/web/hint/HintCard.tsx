import { clsx } from 'clsx';
import { Suspense, useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Hint } from '../../table/coach-question.ts';
import { announce } from '../../ui/Announcements.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { problemText } from '../frame/problems.ts';
import { AdvicePointers } from './AdvicePointers.tsx';
import { AdviceText } from './AdviceText.tsx';
import { useAdviceWords } from './use-advice-words.ts';
import { useCoachWords } from './use-coach-words.ts';
import type { Hinting } from './use-hint.ts';
import './hint-card.css';

const MOST_BARS = { strip: 4, aside: 6 };

interface HintCardProps extends Hinting {
  game: string;
  /** Above the board, which makes room for it, or beside it over the log. */
  place: keyof typeof MOST_BARS;
}

/** What the coach has to say. It has a place of its own, so that it covers nothing. */
export function HintCard({ game, place, counsel, press }: HintCardProps): ReactNode {
  const { t } = useTranslation('hint');
  if (!counsel) return null;
  const { hint, problem } = counsel;
  const thinking = <p className="hint-thinking">{t('thinking')}</p>;
  return (
    <section className={clsx('hint-card', `hint-${place}`)} aria-label={t('hint')}>
      <span className={clsx('hint-bulb', problem && 'hint-bulb-out')}>
        <Icon name={problem ? 'warning' : 'bulb'} />
      </span>
      {problem ? (
        <Problem code={problem} retry={press} />
      ) : (
        <Suspense fallback={thinking}>
          <WordsAhead game={game} />
          {hint ? <Given game={game} hint={hint} most={MOST_BARS[place]} /> : thinking}
        </Suspense>
      )}
    </section>
  );
}

/** The coach's words load while it thinks, and not after. */
function WordsAhead({ game }: { game: string }): ReactNode {
  useCoachWords(game);
  return null;
}

function Given({ game, hint, most }: { game: string; hint: Hint; most: number }): ReactNode {
  const { lead, reason, aboutMix, mix, caveat } = useAdviceWords(game, hint, hint.caveat, most);
  const shares = mix.map(({ name, percent }) => `${name} ${percent}`);
  const spoken = [lead + reason, aboutMix, ...shares, caveat].filter(Boolean).join('\n');
  useEffect(() => announce(...spoken.split('\n')), [spoken]);
  return (
    <>
      <AdviceText game={game} advice={hint} caveat={hint.caveat} most={most} />
      <AdvicePointers />
    </>
  );
}

function Problem({ code, retry }: { code: string; retry: Hinting['press'] }): ReactNode {
  const { t } = useTranslation('hint');
  const text = problemText(code);
  useEffect(() => announce(text), [text]);
  return (
    <>
      <p className="hint-problem">{text}</p>
      <button className="button button-gold" onClick={retry}>
        {t('retry')}
      </button>
    </>
  );
}
