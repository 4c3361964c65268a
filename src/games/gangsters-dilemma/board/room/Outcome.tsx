import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { goodsAt } from '../../city.ts';
import { editionOf } from '../../edition/original.ts';
import { playerAt } from '../../seats.ts';
import { Items } from '../Items.tsx';
import type { OpenRoom } from '../night.ts';
import type { Prospect } from '../prospects.ts';
import type { CityScene } from '../scene.ts';
import { useWords } from '../use-words.ts';

interface OutcomeProps {
  prospect: Prospect;
  hasHappened: boolean;
  room: OpenRoom;
  scene: CityScene;
}

/** What one answer brings in one case. */
export function Outcome({ prospect, hasHappened, room, scene }: OutcomeProps): ReactNode {
  const t = useWords();
  const { view, me } = scene;
  const { upshot } = prospect;
  const goods = goodsAt(view.options, room.location);
  const haul = { ...(goods.length === 1 && { [goods[0]!]: 1 }), cash: prospect.share };
  return (
    <span className={clsx('gd-outcome', hasHappened && 'gd-happened')} data-upshot={upshot}>
      <b>{t(`dilemma.${upshot}`, { bribe: editionOf(view).bribe })}</b>
      {upshot === 'loots' && <Items sign="+" amounts={haul} />}
      {upshot === 'loots' && goods.length > 1 && <small>{t('dilemma.anyGood')}</small>}
      {prospect.mayGrow && <small>{t('dilemma.mayGrow')}</small>}
      {upshot === 'busted' && <Items sign="−" amounts={playerAt(view, me!.seat).loot} isBrief />}
      {upshot === 'pays' && <small>{t('dilemma.keepLoot')}</small>}
      {prospect.bustsThem && <small>{t('dilemma.bustsThem')}</small>}
    </span>
  );
}
