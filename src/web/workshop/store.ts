import { useSyncExternalStore } from 'react';

/** State that outlasts the page that shows it, such as through a game played to try it. */
export class Store<State> {
  private readonly listeners = new Set<() => void>();
  private state: State;

  constructor(state: State) {
    this.state = state;
  }

  get = (): State => this.state;

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  protected set(state: State): void {
    this.state = state;
    for (const listener of this.listeners) listener();
  }
}

export const useStore = <State>(store: Store<State>): State =>
  useSyncExternalStore(store.subscribe, store.get);
