import type { Settings } from './editions.ts';
import { isSame } from './same.ts';

export const isGroup = (value: unknown): value is Settings =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Lays changes over a base, group by group. A list is one value. */
export function merged<Base extends object>(base: Base, changes: object): Base {
  const result: Record<string, unknown> = { ...(base as Settings) };
  for (const [name, value] of Object.entries(changes)) {
    const old = Object.hasOwn(result, name) ? result[name] : undefined;
    result[name] = isGroup(old) && isGroup(value) ? merged(old, value) : value;
  }
  return result as Base;
}

/** The least that `merged` needs to make `after` of `before`. */
export function changesBetween(before: Settings, after: Settings): Settings {
  const changes: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(after)) {
    const old = Object.hasOwn(before, name) ? before[name] : undefined;
    const change = isGroup(old) && isGroup(value) ? changesBetween(old, value) : value;
    const isNothing = change !== value && Object.keys(change as Settings).length === 0;
    if (!isNothing && !isSame(old, value)) changes[name] = change;
  }
  return changes;
}

export const without = <Value>(
  group: Readonly<Record<string, Value>>,
  isDropped: (value: Value, name: string) => boolean,
): Record<string, Value> =>
  Object.fromEntries(Object.entries(group).filter(([name, value]) => !isDropped(value, name)));

export const mapValues = <Value, Result>(
  group: Readonly<Record<string, Value>>,
  change: (value: Value, name: string) => Result,
): Record<string, Result> =>
  Object.fromEntries(Object.entries(group).map(([name, value]) => [name, change(value, name)]));
