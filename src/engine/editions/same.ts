/** Whether two pieces of an edition say the same, in whatever order their fields come. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  const fields = Object.entries(a);
  return (
    fields.length === Object.keys(b).length &&
    fields.every(([name, value]) => isSame(value, (b as Record<string, unknown>)[name]))
  );
}

/** Whether two editions are the same game, whatever they are called. */
export const playsTheSame = (a: object, b: object): boolean =>
  isSame({ ...a, name: '' }, { ...b, name: '' });
