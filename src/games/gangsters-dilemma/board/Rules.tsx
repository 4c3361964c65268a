import { Fragment, type ReactNode } from 'react';
import { say } from '../../../engine/language.ts';
import { FinePrint, HouseRuling, KeyList, RuleSteps } from '../../../ui/Rulebook.tsx';
import { Spoken } from '../../../ui/Spoken.tsx';
import { goodsAt, locationsOf } from '../city.ts';
import type { Edition } from '../edition/types.ts';
import { itemsOf, inPoints } from '../phrases.ts';
import { demandsByPoints, numbersIn, STEPS, TOPICS, type Step } from '../rulebook.ts';
import type { Options } from '../types.ts';
import { AnswerIcon } from './art/AnswerIcon.tsx';
import { Building } from './art/buildings.tsx';
import { Badge, PoliceCar } from './art/figures.tsx';
import { Gangster } from './art/Gangster.tsx';
import { ItemIcon } from './art/goods.tsx';
import { Items } from './Items.tsx';
import { amountsOf } from './transfers.ts';
import { useWords } from './use-words.ts';
import './rules.css';

const PICTURES: Record<Step, ReactNode> = {
  plan: <Gangster pawn={0} />,
  loot: <Building location={3} />,
  bust: <PoliceCar />,
  interrogation: <AnswerIcon answer="talk" />,
  deliver: <ItemIcon item="points" />,
  cleanUp: <Badge />,
};

const HOTKEYS = {
  choose: ['1–8'],
  confirm: ['C', '␣'],
  pass: ['N'],
  move: ['←', '↑', '↓', '→'],
  skip: ['→'],
};

export function Rules({ options, edition }: { options: Options; edition?: object }): ReactNode {
  const t = useWords();
  const game = { edition: edition as Edition | undefined };
  const numbers = numbersIn(game);
  const house = <HouseRuling>{t('rules.house')}</HouseRuling>;
  const steps = STEPS.map((step) => ({
    picture: PICTURES[step],
    title: t(`rules.steps.${step}.title`),
    text: t(`rules.steps.${step}.text`, numbers),
  }));

  return (
    <div className="rulebook gd-rules">
      <RuleSteps goal={t('rules.goal', numbers)} steps={steps} />
      <FinePrint topics={TOPICS} text={(key) => t(`rules.${key}`, numbers)} />

      <section>
        <h3>
          {t('rules.goods')} {house}
        </h3>
        <dl className="gd-key">
          {locationsOf(options).map((location) => (
            <Fragment key={location}>
              <dt>{t(`locations.${location}.name`)}</dt>
              <dd>
                {goodsAt(options, location).map((good) => (
                  <span key={good}>
                    <ItemIcon item={good} />
                    {t(`goods.${good}`)}
                  </span>
                ))}
              </dd>
            </Fragment>
          ))}
        </dl>
      </section>

      <section>
        <h3>
          {t('rules.recipes')} {house}
        </h3>
        <dl className="gd-key">
          {demandsByPoints(game).map(({ points, demands }) => (
            <Fragment key={points}>
              <dt>{t('rules.points', inPoints(points))}</dt>
              <dd>
                {demands.map((demand, index) => (
                  <span key={index}>
                    <Spoken
                      text={say(t, { key: 'rules.recipe', values: { items: itemsOf(demand) } })}
                    >
                      <Items amounts={amountsOf(demand)} />
                    </Spoken>
                  </span>
                ))}
              </dd>
            </Fragment>
          ))}
        </dl>
      </section>

      <KeyList keys={HOTKEYS} label={(action) => t(`rules.keys.${action}`)} />
    </div>
  );
}
