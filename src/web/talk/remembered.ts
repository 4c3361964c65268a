// What this device remembers of talk: whom it has muted, and how far it has read.
import { useMemo } from 'react';
import { Preference, usePreference } from '../../ui/preference.ts';

const MAX_ENTRIES = 100;

type Entries<Value> = ReadonlyMap<string, Value>;

function parse<Value>(stored: string): Map<string, Value> {
  try {
    return new Map(JSON.parse(stored) as [string, Value][]);
  } catch {
    return new Map();
  }
}

/** A small map in a preference. The entry that was set longest ago makes room. */
class Remembered<Value> {
  readonly preference: Preference<string>;

  constructor(name: string) {
    this.preference = new Preference<string>(name, '[]');
  }

  set(key: string, value: Value | undefined): void {
    const entries = parse<Value>(this.preference.get());
    entries.delete(key);
    if (value !== undefined) entries.set(key, value);
    this.preference.set(JSON.stringify([...entries].slice(-MAX_ENTRIES)));
  }
}

export function useRemembered<Value>({ preference }: Remembered<Value>): Entries<Value> {
  const stored = usePreference(preference);
  return useMemo(() => parse<Value>(stored), [stored]);
}

/** Names, by speaker. */
export const mutedHere = new Remembered<string>('talk.muted');

/** The time of the last message read, by table. */
export const readUpTo = new Remembered<number>('talk.read');

/** Whether the conversation stays open on a screen with room for it. */
export const dock = new Preference<'open' | 'closed'>('talk.dock', 'closed', ['open', 'closed']);
