// What the games' `differences` are built from.
import type { Phrase } from '../language.ts';
import { isSame } from './same.ts';

type Group<Value> = Readonly<Record<string, Value>>;

export interface Change<Value> {
  readonly id: string;
  readonly now: Value | undefined;
  readonly was: Value | undefined;
}

/** What was added, changed or taken away. An id is a designer's text, such as `constructor`. */
export function changesIn<Value>(after: Group<Value>, before: Group<Value>): Change<Value>[] {
  const [now, was] = [new Map(Object.entries(after)), new Map(Object.entries(before))];
  return [...new Set([...was.keys(), ...now.keys()])]
    .map((id) => ({ id, now: now.get(id), was: was.get(id) }))
    .filter((change) => !isSame(change.now, change.was));
}

/** A line about one number, if it differs. Its text has `count` and `was`. */
export const numberLine = (key: string, count: number, was: number): Phrase[] =>
  count === was ? [] : [{ key, values: { count, was } }];

/** A line that lists some things, if there are any. Its text has `things`. */
export const listLine = (key: string, things: readonly (Phrase | string)[]): Phrase[] =>
  things.length === 0 ? [] : [{ key, values: { things } }];

/** Those that are alike go together, in the order of each group's first. */
export function grouped<Item>(items: readonly Item[], likeness: (item: Item) => string): Item[][] {
  const kinds = [...new Set(items.map(likeness))];
  return kinds.map((kind) => items.filter((item) => likeness(item) === kind));
}
