import { useState } from 'react';
import { without } from '../../engine/editions/merge.ts';
import { isSame } from '../../engine/editions/same.ts';
import { itemIn, withItem, type Collection } from './collection.ts';

interface Spread<Item> {
  /** Those that the edition leaves out too. */
  readonly all: Collection<Item>;
  /** The id of the one that has been picked up. */
  readonly held: string | undefined;
  readonly hold: (id: string | undefined) => void;
  readonly isIn: (id: string) => boolean;
  readonly isChanged: (id: string) => boolean;
  readonly setIn: (id: string, isIn: boolean) => void;
  readonly put: (id: string, item: Item) => void;
  /** Set while the one that is held is new and left out, and so in no edition. */
  readonly discard: (() => void) | undefined;
}

/** By the original's collection. It outlasts an editor, which goes whenever another tab is opened. */
const keptAside = new WeakMap<object, Collection<unknown>>();

/** An edition's pieces as they lie on the bench, each of which may be in the game or out. */
export function useSpread<Item>(
  original: Collection<Item>,
  items: Collection<Item>,
  onChange: (items: Collection<Item>) => void,
): Spread<Item> {
  const [held, hold] = useState<string>();
  // An edition has no place for those that are left out, so their changes wait here.
  const [aside, showAside] = useState((keptAside.get(original) ?? {}) as Collection<Item>);
  const all = { ...original, ...aside, ...items };
  const put = (id: string, item: Item): void => onChange(withItem(original, items, id, item));

  function setAside(next: Collection<Item>): void {
    keptAside.set(original, next);
    showAside(next);
  }

  function setIn(id: string, isIn: boolean): void {
    if (isIn) return put(id, all[id]!);
    setAside({ ...aside, [id]: all[id]! });
    onChange(without(items, (_, other) => other === id));
  }

  function discard(): void {
    setAside(without(aside, (_, id) => id === held));
    hold(undefined);
  }

  const isLoose = held !== undefined && !Object.hasOwn({ ...original, ...items }, held);

  return {
    all,
    // An undo can take away the one that is held.
    held: held !== undefined && Object.hasOwn(all, held) ? held : undefined,
    hold,
    isIn: (id) => Object.hasOwn(items, id),
    isChanged: (id) => !isSame(itemIn(items, id), itemIn(original, id)),
    setIn,
    put,
    discard: isLoose ? discard : undefined,
  };
}
