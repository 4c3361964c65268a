import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { countLoot, GOODS, lootOf } from '../goods.ts';
import { ItemIcon } from './art/goods.tsx';
import { ITEMS, type Amounts, type Item } from './transfers.ts';

/** More than this of one good are counted and not drawn. */
const MOST_DRAWN = 3;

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
  return (
    <span className="gd-items" data-sign={sign} aria-hidden>
      {sign}
      {isInSack && <span>{counted('sack', goods)}</span>}
      {items.map((item) => (
        <span key={item} className={clsx(`gd-${item}`, marked?.includes(item) && 'gd-marked')}>
          {picture(item, amounts[item]!)}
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

function picture(item: Item, count: number): ReactNode {
  if (item === 'cash') return `$${count}`;
  if (item === 'points' || count > MOST_DRAWN) return counted(item, count);
  return Array.from({ length: count }, (_, index) => <ItemIcon key={index} item={item} />);
}

/** A figure that keeps its old value until what raises it has flown in. */
export function Count({ value, before = value }: { value: number; before?: number }): ReactNode {
  return (
    <span key={value} className="gd-count" data-before={value > before ? before : undefined}>
      <b>{value}</b>
    </span>
  );
}
