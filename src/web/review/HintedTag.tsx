import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Verdict } from '../../lab/review/review.ts';
import type { Recording } from '../replay/recording.ts';

/** Shown only for a decision at which a hint was asked for. */
export function HintedTag(props: { recording: Recording; verdict: Verdict }): ReactNode {
  const { t } = useTranslation('review');
  const isHinted = props.recording.record.hints?.includes(props.verdict.index);
  return isHinted && <span className="hinted-tag">{t('hints.tag')}</span>;
}
