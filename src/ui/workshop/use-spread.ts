import { useState } from 'react';
import { without } from '../../engine/editions/merge.ts';
import { isSame } from '../../engine/editions/same.ts';
import { itemIn, withItem, type Collection } from './collection.ts';

export interface Spread<Item> {
  /** Those that the edition leaves out too. */
  readonly all: Collection<Item>;
  /** The id of the one that has been picked up. */
  readonly held: string | undefined;
  readonly hold: (id: string | undefined) => void;
  readonly isIn: (id: string) => boolean;
  readonly isChanged: (id: string) => boolean;
  readonly setIn: (id: string, isIn: boolean) => void;
  readonly put: (id: string, item: Item) => void;
}

/** An edition's pieces as they lie on the bench, each of which may be in the game or out. */
export function useSpread<Item>(
  original: Collection<Item>,
  items: Collection<Item>,
  onChange: (items: Collection<Item>) => void,
): Spread<Item> {
  const [held, hold] = useState<string>();
  // An edition has no place for those that are left out, so their changes wait here.
  const [aside, setAside] = useState<Collection<Item>>({});
  const all = { ...original, ...aside, ...items };
  const put = (id: string, item: Item): void => onChange(withItem(original, items, id, item));

  function setIn(id: string, isIn: boolean): void {
    if (isIn) return put(id, all[id]!);
    setAside({ ...aside, [id]: all[id]! });
    onChange(without(items, (_, other) => other === id));
  }

  return {
    all,
    // An undo can take away the one that is held.
    held: held !== undefined && Object.hasOwn(all, held) ? held : undefined,
    hold,
    isIn: (id) => Object.hasOwn(items, id),
    isChanged: (id) => !isSame(itemIn(items, id), itemIn(original, id)),
    setIn,
    put,
  };
}
