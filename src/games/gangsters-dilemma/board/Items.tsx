import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { sum } from '../../../bots/mixing.ts';
import { cssVariables } from '../../../ui/css.ts';
import { countLoot, GOODS, lootOf } from '../goods.ts';
import { ItemIcon } from './art/goods.tsx';
import { ITEMS, type Amounts, type Item } from './transfers.ts';

/** More than this of one good are counted and not drawn. */
const MOST_DRAWN = 3;
/** With more goods than this in all, even a pair is counted. */
const CROWD = 5;

interface ItemsProps {
  amounts: Amounts;
  sign?: '+' | '−';
  /** These are made to stand out. */
  marked?: readonly Item[];
  /** Where there is little room, a mixed haul is one sack with its count. */
  isBrief?: boolean;
}

/** Goods as their pictures, and cash and points as figures. It says nothing to a screen reader. */
export function Items({ amounts, sign, marked, isBrief }: ItemsProps): ReactNode {
  const all = ITEMS.filter((item) => amounts[item]);
  if (all.length === 0) return null;
  const goods = countLoot(lootOf(amounts));
  const isInSack = isBrief && goods > MOST_DRAWN && GOODS.every((good) => amounts[good] !== goods);
  const items = isInSack ? all.filter((item) => item === 'cash' || item === 'points') : all;
  const mostDrawn = goods > CROWD ? 1 : MOST_DRAWN;
  const width = sum(items.map((item) => widthOf(item, amounts[item]!, mostDrawn)));
  return (
    <span
      className={clsx('gd-items', goods > CROWD && 'gd-crowded')}
      style={cssVariables({ '--ems': width })}
      data-sign={sign}
      aria-hidden
    >
      {sign}
      {isInSack && <span>{counted('sack', goods)}</span>}
      {items.map((item) => (
        <span key={item} className={clsx(`gd-${item}`, marked?.includes(item) && 'gd-marked')}>
          {picture(item, amounts[item]!, mostDrawn)}
        </span>
      ))}
    </span>
  );
}

const counted = (item: Item | 'sack', count: number): ReactNode => (
  <>
    <ItemIcon item={item} />
    {count}
  </>
);

function picture(item: Item, count: number, mostDrawn: number): ReactNode {
  if (item === 'cash') return `$${count}`;
  if (item === 'points' || count > mostDrawn) return counted(item, count);
  return Array.from({ length: count }, (_, index) => <ItemIcon key={index} item={item} />);
}

/** About how wide that is with its gap, in ems, so that a card can shrink a long row to fit. */
function widthOf(item: Item, count: number, mostDrawn: number): number {
  const figure = 0.62 * String(count).length;
  if (item === 'cash') return 0.8 + figure;
  return count > mostDrawn ? 1.45 + figure : 0.45 + count;
}

/** A figure that keeps its old value until what raises it has flown in. */
export function Count({ value, before = value }: { value: number; before?: number }): ReactNode {
  return (
    <span key={value} className="gd-count" data-before={value > before ? before : undefined}>
      <b>{value}</b>
    </span>
  );
}
