import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { cssVariables } from '../../ui/css.ts';
import { Icon } from '../../ui/Icon.tsx';
import { addressOf } from '../replay/place.ts';
import type { Viewing } from '../replay/viewing.ts';
import type { Reviewing } from './use-review.ts';
import './waiting.css';

const SQUIGGLE = 'M4 34l14-5 11 8 14-15 12 7 13-16 13 20 12-9 13 4 14-17 12 6 16-13';

/** Until there is a review: how far it has come, or why there is none. */
export function Waiting(props: Reviewing & { viewing: Viewing }): ReactNode {
  const { viewing, progress, failure, retry } = props;
  const { t } = useTranslation('review');
  const percent = progress === undefined ? undefined : Math.round(progress * 100);

  return (
    <section className="card waiting">
      {failure ? (
        <div role="alert">
          <Icon name="warning" />
          <h2>{t(`${failure}.title`)}</h2>
          <p>{t(`${failure}.text`)}</p>
        </div>
      ) : (
        <div>
          <div
            role="progressbar"
            aria-label={t('waiting.title')}
            aria-valuenow={percent}
            style={cssVariables({ '--done': progress ?? 0 })}
          >
            <svg viewBox="0 0 152 42" aria-hidden>
              <path d={SQUIGGLE} />
              <path d={SQUIGGLE} pathLength={1} />
            </svg>
          </div>
          <h2>{t('waiting.title')}</h2>
          <p>{percent === undefined ? t('waiting.loading') : t('waiting.done', { percent })}</p>
        </div>
      )}
      {failure === 'no-coach' && (
        <button className="button button-gold" onClick={retry}>
          {t('waiting.retry')}
        </button>
      )}
      <Link className="button" href={addressOf('replay', viewing.recording, viewing.projection)}>
        <Icon name="replay" />
        {t('waiting.leave')}
      </Link>
    </section>
  );
}
