import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import type { GameRecord } from '../../../engine/record.ts';
import { caveats, circumstances } from '../../../lab/report/circumstances.ts';
import { findingsOf } from '../../../lab/report/findings.ts';
import { QUESTIONS, type Finding } from '../../../lab/report/findings/finding.ts';
import { SIGNS } from '../../../lab/report/summary.ts';
import { wordsFor, type Words } from '../../../lab/report/words.ts';
import type { LabResult } from '../../../lab/study/result-types.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { usePreference } from '../../../ui/preference.ts';
import { showProblem } from '../../frame/problems.ts';
import { language } from '../../i18n.ts';
import { pack } from '../../replay/packing.ts';
import { ReportButtons } from './ReportButtons.tsx';

interface FindingsProps {
  result: LabResult;
  /** Set once the draft differs from what was measured. */
  isStale: boolean;
  /** Left out while the lab is running. */
  onAgain?: () => void;
}

/** The report's lead, in the reader's language. */
export function Findings({ result, isStale, onAgain }: FindingsProps): ReactNode {
  const { t } = useTranslation('workshop');
  const reading = usePreference(language);
  const [words, setWords] = useState<Words>();
  const slip = useRef<HTMLElement>(null);
  useEffect(() => void wordsFor(result, reading).then(setWords, showProblem), [result, reading]);
  useEffect(() => void slip.current?.scrollIntoView({ block: 'nearest' }), [words]);
  const findings = useMemo(() => (words ? findingsOf(result, words) : []), [result, words]);
  if (!words) return null;

  const answers = QUESTIONS.map((question) => ({
    question,
    own: findings.filter((finding) => finding.question === question),
  })).filter(({ own }) => own.length > 0);

  return (
    <section ref={slip} className="ws-slip ws-findings">
      <div className="ws-row">
        <h2>{t('lab.findings')}</h2>
        {onAgain && (
          <button className="tool-button" onClick={onAgain}>
            <Icon name="flask" />
            {t('lab.again')}
          </button>
        )}
      </div>
      {isStale && (
        <p className="ws-stale" role="status">
          <Icon name="warning" />
          {t('lab.stale')}
        </p>
      )}
      <p className="hint">{[circumstances(result, words), ...caveats(result, words)].join(' ')}</p>
      <ReportButtons result={result} />
      {answers.map(({ question, own }) => (
        <div key={question}>
          <h3>{words.t(`questions.${question}`)}</h3>
          <ul>
            {own.map((finding, index) => (
              <Line key={index} finding={finding} result={result} />
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}

function Line({ finding, result }: { finding: Finding; result: LabResult }): ReactNode {
  const { t } = useTranslation('workshop');
  const [, navigate] = useLocation();
  const record = result.records.find(({ id }) => id === finding.record)?.record;
  const watch = async (game: GameRecord): Promise<void> => navigate(`/replay#${await pack(game)}`);
  return (
    <li data-tone={finding.tone}>
      <b aria-hidden>{SIGNS[finding.tone]}</b>
      <p>{finding.text}</p>
      {record && (
        <button className="link-button" onClick={() => void watch(record)}>
          {t('lab.watch')}
        </button>
      )}
    </li>
  );
}
