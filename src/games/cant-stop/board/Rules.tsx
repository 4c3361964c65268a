import type { ReactNode } from 'react';
import { DieFace } from '../../../ui/Die.tsx';
import { pawnStyle } from '../../../ui/Pawn.tsx';
import type { Options } from '../types.ts';
import { Climber, Flag, Tent } from './mountain/figures.tsx';
import { useWords } from './use-words.ts';
import './rules.css';

const figure = (art: ReactNode): ReactNode => (
  <svg viewBox="-20 -20 40 40" aria-hidden>
    {art}
  </svg>
);

const PICTURES = {
  roll: [2, 4, 5, 5].map((value, index) => <DieFace key={index} value={value} />),
  climb: figure(<Climber pose="climbing" />),
  stop: figure(<Tent pawn={0} />),
  bust: figure(
    <g transform="rotate(140)">
      <Climber pose="falling" />
    </g>,
  ),
  claim: figure(
    <g transform="translate(-11 14)">
      <Flag pawn={0} />
    </g>,
  ),
};

const DETAILS = ['both', 'lastClimber', 'double', 'top', 'share', 'solitaire'];

const HOTKEYS = {
  roll: ['R', '␣'],
  stop: ['S'],
  choose: ['1–6'],
  chooseAndRoll: ['⇧ 1–6'],
  skip: ['→'],
};

export function Rules({ options }: { options: Options }): ReactNode {
  const t = useWords();
  return (
    <div className="cs-rules" style={pawnStyle(0)}>
      <p className="cs-goal">{t('rules.goal', { columns: options.columnsToWin })}</p>
      <ol className="cs-steps">
        {Object.entries(PICTURES).map(([step, picture]) => (
          <li key={step}>
            <span className="cs-picture">{picture}</span>
            <div>
              <h3>{t(`rules.${step}.title`)}</h3>
              <p>{t(`rules.${step}.text`)}</p>
            </div>
          </li>
        ))}
      </ol>

      {options.variant !== 'standard' && (
        <section>
          <h3>{t('rules.variant', { name: t(`options.variant.${options.variant}`) })}</h3>
          <p>{t(`options.variant.hints.${options.variant}`)}</p>
        </section>
      )}

      <section>
        <h3>{t('rules.details.title')}</h3>
        <ul>
          {DETAILS.map((detail) => (
            <li key={detail}>{t(`rules.details.${detail}`)}</li>
          ))}
        </ul>
      </section>

      <section className="for-keyboards">
        <h3>{t('rules.keys.title')}</h3>
        {Object.entries(HOTKEYS).map(([action, keys]) => (
          <p key={action} className="cs-hotkey">
            {t(`rules.keys.${action}`)}
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </p>
        ))}
      </section>
    </div>
  );
}
