/** In Unicode code points. */
export const MAX_NAME_LENGTH = 40;

/** What is wrong with a guest's name, if anything. */
export function nameProblem(name: string): string | undefined {
  if ([...name].length > MAX_NAME_LENGTH) return `must be at most ${MAX_NAME_LENGTH} characters`;
  if (!/[^\p{C}\p{Z}\p{M}\p{DI}]/u.test(name)) return 'must have a visible character';
  if (/[\p{Cc}\p{Cs}\p{Bidi_C}]/u.test(name)) return 'must have no control characters';
  return undefined;
}
