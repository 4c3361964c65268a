import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { ItemIcon } from './art/goods.tsx';
import { ITEMS, type Amounts, type Item } from './transfers.ts';

/** More than this of one good are counted and not drawn. */
const MOST_DRAWN = 3;

interface ItemsProps {
  amounts: Amounts;
  sign?: '+' | '−';
  /** These are made to stand out. */
  marked?: readonly Item[];
}

/** Goods as their pictures, and cash and points as figures. It says nothing to a screen reader. */
export function Items({ amounts, sign, marked }: ItemsProps): ReactNode {
  const items = ITEMS.filter((item) => amounts[item]);
  if (items.length === 0) return null;
  return (
    <span className="gd-items" data-sign={sign} aria-hidden>
      {sign}
      {items.map((item) => (
        <span key={item} className={clsx(`gd-${item}`, marked?.includes(item) && 'gd-marked')}>
          {picture(item, amounts[item]!)}
        </span>
      ))}
    </span>
  );
}

function picture(item: Item, count: number): ReactNode {
  if (item === 'cash') return `$${count}`;
  if (item !== 'points' && count <= MOST_DRAWN) {
    return Array.from({ length: count }, (_, index) => <ItemIcon key={index} item={item} />);
  }
  return (
    <>
      <ItemIcon item={item} />
      {count}
    </>
  );
}

/** A figure that keeps its old value until what raises it has flown in. */
export function Count({ value, before = value }: { value: number; before?: number }): ReactNode {
  return (
    <span key={value} className="gd-count" data-before={value > before ? before : undefined}>
      <b>{value}</b>
    </span>
  );
}
