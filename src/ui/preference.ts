import { useSyncExternalStore } from 'react';

/** A choice that this browser remembers, and that all its tabs share. */
export class Preference<Value extends string> {
  private readonly key: string;
  private readonly fallback: Value;
  private readonly allowed: readonly Value[] | undefined;
  private readonly listeners = new Set<() => void>();
  private value: Value;

  constructor(name: string, fallback: Value, allowed?: readonly Value[]) {
    this.key = `parlour.${name}`;
    this.fallback = fallback;
    this.allowed = allowed;
    this.value = this.stored();
    addEventListener('storage', ({ key }) => {
      if (key === this.key) this.update(this.stored());
    });
  }

  get = (): Value => this.value;

  set = (value: Value): void => {
    try {
      localStorage.setItem(this.key, value);
    } catch {
      // With storage blocked, the choice lasts until the page closes.
    }
    this.update(value);
  };

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  private stored(): Value {
    try {
      const value = localStorage.getItem(this.key) as Value | null;
      return value !== null && (this.allowed?.includes(value) ?? true) ? value : this.fallback;
    } catch {
      return this.fallback;
    }
  }

  private update(value: Value): void {
    this.value = value;
    for (const listener of this.listeners) listener();
  }
}

export const usePreference = <Value extends string>(preference: Preference<Value>): Value =>
  useSyncExternalStore(preference.subscribe, preference.get);
