import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LANGUAGES } from '../../engine/language.ts';
import { PAPERS, type Choices } from '../../paper/order.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { codeOf } from '../frame/problems.ts';
import { language } from '../i18n.ts';
import { LANGUAGE_NAMES } from '../languages.ts';
import { downloadSet } from './download-set.ts';
import './print.css';

const USES_LETTER = /-(US|CA|MX|PH)\b/i;

const firstChoices = (): Choices => ({
  language: language.get(),
  paper: USES_LETTER.test(navigator.language) ? 'letter' : 'a4',
  backs: false,
  saveInk: false,
});

interface PrintDialogProps {
  game: string;
  edition: object | undefined;
  onClose: () => void;
}

export function PrintDialog({ game, edition, onClose }: PrintDialogProps): ReactNode {
  const { t } = useTranslation('print');
  const [choices, setChoices] = useState(firstChoices);
  const [stage, setStage] = useState<'choosing' | 'making' | 'done'>('choosing');
  const [problem, setProblem] = useState<string>();
  const choose = (change: Partial<Choices>): void => setChoices({ ...choices, ...change });

  async function download(): Promise<void> {
    if (stage === 'making') return;
    setStage('making');
    setProblem(undefined);
    try {
      await downloadSet(game, edition, choices);
      setStage('done');
    } catch (error) {
      setStage('choosing');
      setProblem(codeOf(error));
    }
  }

  return (
    <Dialog title={t('title')} onClose={onClose}>
      <p>{t('about')}</p>
      <Choice
        legend={t('language')}
        values={LANGUAGES}
        value={choices.language}
        label={(value) => <span lang={value}>{LANGUAGE_NAMES[value]}</span>}
        onChange={(value) => choose({ language: value })}
      />
      <div className="print-choices">
        <Choice
          legend={t('paper.title')}
          values={PAPERS}
          value={choices.paper}
          label={(paper) => t(`paper.${paper}`)}
          onChange={(paper) => choose({ paper })}
        />
        <Choice
          legend={t('backs.title')}
          values={[false, true]}
          value={choices.backs}
          label={(backs) => t(backs ? 'backs.with' : 'backs.without')}
          onChange={(backs) => choose({ backs })}
        />
      </div>
      <Choice
        legend={t('ink.title')}
        values={[false, true]}
        value={choices.saveInk}
        label={(saveInk) => t(saveInk ? 'ink.save' : 'ink.full')}
        onChange={(saveInk) => choose({ saveInk })}
      />
      {problem && (
        <p className="print-problem" role="alert">
          <Icon name="warning" />
          {t([`problems.${problem}`, 'problems.unknown'])}
        </p>
      )}
      <button
        type="button"
        className="button button-gold"
        aria-disabled={stage === 'making'}
        onClick={() => void download()}
      >
        <Icon name="download" />
        {t(stage === 'making' ? 'making' : 'download')}
      </button>
      <p className="hint" role="status">
        {t(stage === 'done' ? 'done' : 'actualSize')}
      </p>
    </Dialog>
  );
}
