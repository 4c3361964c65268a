import type { ReactNode } from 'react';
import { say } from '../../../../engine/language.ts';
import { editionOf } from '../../edition/original.ts';
import { thePlace } from '../../phrases.ts';
import type { Planner } from '../planner.ts';
import { outlookAt } from '../prospects.ts';
import type { CityScene } from '../scene.ts';
import { useWords } from '../use-words.ts';
import { Card, Cards } from './Cards.tsx';
import { Confirm } from './Confirm.tsx';
import { Heading } from './Heading.tsx';

export function Planning({ scene, planner }: { scene: CityScene; planner: Planner }): ReactNode {
  const t = useWords();
  const { view, me, names } = scene;
  const { chosen, advised, confirm } = planner;
  const isCop = me!.seat === view.cop;
  const role = isCop ? 'cop' : 'gangster';
  const goal = editionOf(view).winningScore;
  const cop = names[view.cop! - 1]!;

  if (chosen.length === 0) {
    return (
      <>
        <Heading round={view.round}>{t(`plan.${role}.ask`)}</Heading>
        <p className="gd-advice">{t(`plan.${role}.advice`, { cop, goal })}</p>
        <Cards scene={scene} />
      </>
    );
  }

  const places = chosen.toSorted().map(thePlace);
  const outlook = isCop
    ? [{ key: confirm ? 'plan.cop.outlook' : 'plan.cop.oneMore' }]
    : outlookAt(scene, chosen[0]!);
  const title = say(t, { key: `plan.${role}.title`, values: { places } });
  const detail = outlook.map((phrase) => say(t, phrase)).join(' ');
  const isAdvised = advised.some(({ move }) => move.every((place) => chosen.includes(place)));
  return (
    <div className="gd-plan">
      <div className="gd-plan-cards">
        {chosen.map((location) => (
          <Card key={location} pawn={me!.pawn} isPatrol={isCop} location={location} />
        ))}
      </div>
      <div className="gd-plan-words">
        <h2>{title}</h2>
        <p>{detail}</p>
      </div>
      <Confirm choice={`${title} ${detail}`} onConfirm={confirm} isAdvised={isAdvised}>
        {t('plan.confirm')}
      </Confirm>
    </div>
  );
}
