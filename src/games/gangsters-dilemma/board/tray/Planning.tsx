import type { ReactNode } from 'react';
import { say, type Phrase } from '../../../../engine/language.ts';
import { goodsAt, isMarket } from '../../city.ts';
import { countLoot } from '../../goods.ts';
import { afterDeal } from '../../market.ts';
import { WINNING_SCORE } from '../../numbers.ts';
import { amountOf, thePlace } from '../../phrases.ts';
import { playerAt } from '../../seats.ts';
import type { Location } from '../../types.ts';
import type { Planner } from '../planner.ts';
import { bestDelivery } from '../prospects.ts';
import type { CityScene } from '../scene.ts';
import { useWords } from '../use-words.ts';
import { Card, Cards } from './Cards.tsx';
import { Confirm } from './Confirm.tsx';
import { Heading } from './Heading.tsx';

export function Planning({ scene, planner }: { scene: CityScene; planner: Planner }): ReactNode {
  const t = useWords();
  const { view, me, names } = scene;
  const { chosen, confirm } = planner;
  const isCop = me!.seat === view.cop;
  const role = isCop ? 'cop' : 'gangster';
  const cop = names[view.cop! - 1]!;

  if (chosen.length === 0) {
    return (
      <>
        <Heading round={view.round}>{t(`plan.${role}.ask`)}</Heading>
        <p className="gd-advice">{t(`plan.${role}.advice`, { cop, goal: WINNING_SCORE })}</p>
        <Cards scene={scene} />
      </>
    );
  }

  const places = chosen.toSorted().map(thePlace);
  const outlook = isCop
    ? [{ key: confirm ? 'plan.cop.outlook' : 'plan.cop.oneMore' }]
    : outlookAt(scene, chosen[0]!);
  return (
    <div className="gd-plan">
      <div className="gd-plan-cards">
        {chosen.map((location) => (
          <Card key={location} pawn={me!.pawn} isPatrol={isCop} location={location} />
        ))}
      </div>
      <div className="gd-plan-words" role="status">
        <h2>{say(t, { key: `plan.${role}.title`, values: { places } })}</h2>
        <p>{outlook.map((phrase) => say(t, phrase)).join(' ')}</p>
      </div>
      <Confirm onConfirm={confirm}>{t('plan.confirm')}</Confirm>
    </div>
  );
}

function outlookAt({ view, me, names }: CityScene, location: Location): Phrase[] {
  const mine = playerAt(view, me!.seat);
  const goods = goodsAt(view.options, location);
  const cash = view.cash[location - 1]!;
  const points = Math.max(
    ...goods.map((good) => bestDelivery(view, afterDeal(mine, 'loot', good))),
  );
  const cop = names[view.cop! - 1]!;
  const values = { goods: goods.map((good) => amountOf(good)), cash, points, cop };
  return [
    isMarket(location) ? 'market' : 'take',
    ...(points > bestDelivery(view, mine) ? ['completes'] : []),
    ...(cash > 0 ? ['cash'] : []),
    ...(countLoot(mine.loot) > 0 ? ['risk'] : []),
  ].map((key) => ({ key: `plan.gangster.${key}`, values }));
}
