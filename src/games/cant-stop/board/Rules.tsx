import type { ReactNode } from 'react';
import { say } from '../../../engine/language.ts';
import { DieFace } from '../../../ui/Die.tsx';
import { pawnStyle } from '../../../ui/Pawn.tsx';
import { KeyList, RuleSteps } from '../../../ui/Rulebook.tsx';
import type { Edition } from '../edition/types.ts';
import { DETAILS, goalOf, heightsIn, STEPS, type Step } from '../rulebook.ts';
import type { Options } from '../types.ts';
import { Climber, Flag, Tent } from './mountain/figures.tsx';
import { useWords } from './use-words.ts';

const figure = (art: ReactNode): ReactNode => (
  <svg viewBox="-20 -20 40 40" aria-hidden>
    {art}
  </svg>
);

const PICTURES: Record<Step, ReactNode> = {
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

const HOTKEYS = {
  roll: ['R', '␣'],
  stop: ['S'],
  choose: ['1–6'],
  chooseAndRoll: ['⇧ 1–6'],
  move: ['←', '↑', '↓', '→'],
  skip: ['→'],
};

export function Rules({ options, edition }: { options: Options; edition?: object }): ReactNode {
  const t = useWords();
  const steps = STEPS.map((step) => ({
    picture: PICTURES[step],
    title: t(`rules.${step}.title`),
    text: t(`rules.${step}.text`),
  }));

  return (
    <div className="rulebook cs-rules" style={pawnStyle(0)}>
      <RuleSteps goal={say(t, goalOf(options))} steps={steps} />

      {edition && (
        <section>
          <h3>{t('rules.heights')}</h3>
          <dl className="cs-heights">
            {heightsIn({ edition: edition as Edition }).map(({ column, spaces }) => (
              <div key={column}>
                <dt>{column}</dt>
                <dd>{spaces}</dd>
              </div>
            ))}
          </dl>
        </section>
      )}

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

      <KeyList keys={HOTKEYS} label={(action) => t(`rules.keys.${action}`)} />
    </div>
  );
}
