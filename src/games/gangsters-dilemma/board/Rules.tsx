import { Fragment, type ReactNode } from 'react';
import { say } from '../../../engine/language.ts';
import { FinePrint, HouseRuling, KeyList, RuleSteps, type Topics } from '../../../ui/Rulebook.tsx';
import { Spoken } from '../../../ui/Spoken.tsx';
import { goodsAt, locationsOf } from '../city.ts';
import { DEMAND_IDS, demandOf } from '../demands.ts';
import * as numbers from '../numbers.ts';
import { itemsOf } from '../phrases.ts';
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

const PICTURES = {
  plan: <Gangster pawn={0} />,
  loot: <Building location={3} />,
  bust: <PoliceCar />,
  interrogation: <AnswerIcon answer="talk" />,
  deliver: <ItemIcon item="points" />,
  cleanUp: <Badge />,
};

const FINE_PRINT: Topics = {
  answers: {
    original: ['silent', 'ratted', 'allTalk'],
    house: ['oneTalks', 'severalTalk', 'bribe', 'loneTalker', 'secret'],
  },
  looting: { original: [], house: ['order', 'split', 'takings', 'market', 'trade', 'seized'] },
  rest: {
    original: ['start', 'arrest', 'compact'],
    house: ['compactGoods', 'open', 'deliveries', 'deck', 'reopen', 'draw'],
  },
};

const HOTKEYS = {
  choose: ['1–8'],
  confirm: ['C', '␣'],
  pass: ['N'],
  move: ['←', '↑', '↓', '→'],
  skip: ['→'],
};

const POINTS = [...new Set(DEMAND_IDS.map((id) => demandOf(id).points))];

export function Rules({ options }: { options: Options }): ReactNode {
  const t = useWords();
  const house = <HouseRuling>{t('rules.house')}</HouseRuling>;
  const steps = Object.entries(PICTURES).map(([step, picture]) => ({
    picture,
    title: t(`rules.steps.${step}.title`),
    text: t(`rules.steps.${step}.text`, { ...numbers }),
  }));

  return (
    <div className="rulebook gd-rules">
      <RuleSteps goal={t('rules.goal', { ...numbers })} steps={steps} />
      <FinePrint topics={FINE_PRINT} text={(key) => t(`rules.${key}`, { ...numbers })} />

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
          {POINTS.map((points) => (
            <Fragment key={points}>
              <dt>{t('rules.points', { points })}</dt>
              <dd>
                {DEMAND_IDS.map(demandOf)
                  .filter((demand) => demand.points === points)
                  .map((demand, index) => (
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
