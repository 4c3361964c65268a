import type { ReactNode } from 'react';
import type { OptionValue } from '../../../engine/game.ts';
import type { StandingSettings } from '../../../ui/board.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { abilityTitle } from '../phrases.ts';
import { ANSWERS, HABITS, HOME_STRAIGHT, LEAST_LOSSES, PAUSES } from '../settings.ts';
import { abilitiesOf, type RaceScene } from './scene.ts';
import { useWords } from './use-words.ts';

interface StandingAnswersProps {
  scene: RaceScene;
  standing: StandingSettings;
}

export function StandingAnswers({
  scene: { view, me },
  standing,
}: StandingAnswersProps): ReactNode {
  const t = useWords();
  const { settings, change } = standing;
  const habits = abilitiesOf(view, me?.character).filter((ability) => HABITS.includes(ability));
  const answerTo = (name: string, legend: string, hint?: string): ReactNode => (
    <Choice
      key={name}
      legend={legend}
      values={ANSWERS}
      value={String(settings[name])}
      label={(answer) => t(`standing.${answer}`)}
      onChange={(answer) => change(name, answer)}
      hint={hint}
    />
  );
  return (
    <>
      <p className="hint">{t('standing.about')}</p>
      <Choice
        legend={t('standing.pause')}
        values={PAUSES}
        value={String(settings.pause)}
        label={(pause) => t(`standing.${pause}`)}
        hint={t('standing.pauseHint')}
        onChange={(pause) => change('pause', pause)}
      />
      {habits.map((ability) =>
        answerTo(
          ability,
          t(abilityTitle(ability)),
          ability === habits.at(-1) ? t('standing.abilityHint') : undefined,
        ),
      )}
      {answerTo('standFirm', t('standing.standFirm'), t('standing.standFirmHint'))}
      <Choice<OptionValue>
        legend={t('standing.leastLoss')}
        values={LEAST_LOSSES}
        value={settings.leastLoss!}
        label={(squares) => (squares === 'auto' ? t('standing.auto') : String(squares))}
        hint={t('standing.autoHint', { near: HOME_STRAIGHT })}
        onChange={(squares) => change('leastLoss', squares)}
      />
      {answerTo('purify', t('standing.purify'))}
    </>
  );
}
