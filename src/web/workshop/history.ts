// Undo and redo, as values.
export const MAX_UNDO = 200;

export interface History<Value> {
  readonly past: readonly Value[];
  readonly present: Value;
  readonly future: readonly Value[];
  /** What made the present. More of the same gesture replaces it. */
  readonly gesture?: string;
}

export const historyOf = <Value>(present: Value): History<Value> => ({
  past: [],
  present,
  future: [],
});

export function changed<Value>(
  history: History<Value>,
  present: Value,
  gesture?: string,
): History<Value> {
  const goesOn = gesture !== undefined && gesture === history.gesture;
  const past = goesOn ? history.past : [...history.past, history.present].slice(-MAX_UNDO);
  return { past, present, future: [], gesture };
}

export function undone<Value>(history: History<Value>): History<Value> {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), present: past.at(-1)!, future: [present, ...future] };
}

export function redone<Value>(history: History<Value>): History<Value> {
  const { past, present, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, present], present: future[0]!, future: future.slice(1) };
}
