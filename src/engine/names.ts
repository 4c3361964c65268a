import { closest, distance } from 'fastest-levenshtein';
import { InputError, oneOf, quote } from './input-error.ts';

const PLAIN = /^[a-z\d:-]+(?: [a-z\d:-]+){0,20}$/;

// Unicode sorts a letter's accents, in time by the square of their number. No word has 30 on one.
const SURPLUS_ACCENTS = /([\p{M}\uFF9E\uFF9F]{30})[\p{M}\uFF9E\uFF9F]+/gu;

/** Turns full-width forms and the like into the usual ones. */
export const usualForms = (text: string): string =>
  (text.length > 200 ? text.replace(SURPLUS_ACCENTS, '$1') : text).normalize('NFKC');

/** Lower case, single spaces, and no full-width forms: how we compare what people type. */
export const normalise = (text: string): string =>
  PLAIN.test(text) ? text : usualForms(text).toLowerCase().replace(/\s+/g, ' ').trim();

/** Finds a name however it is cased or spaced, or refuses it with the nearest that exists. */
export function findName<Name extends string>(
  kind: string,
  given: string,
  names: readonly Name[],
): Name {
  const wanted = normalise(given);
  const found = names.find((name) => normalise(name) === wanted);
  if (found !== undefined) return found;
  throw new InputError(
    `unknown-${kind}`,
    `Unknown ${kind} ${quote(given)}. ${nearestHint(wanted, names)}`,
  );
}

/** Tells those who share a name apart, as "Ann (1)" and "Ann (2)". */
export const numberNamesakes = (names: readonly string[]): string[] =>
  names.map((name, index) => {
    const namesakes = [...names.keys()].filter((other) => names[other] === name);
    return namesakes.length > 1 ? `${name} (${namesakes.indexOf(index) + 1})` : name;
  });

/** Suggests the nearest name if one is near, and else gives `advice` or lists them all. */
export function nearestHint(wanted: string, names: readonly string[], advice?: string): string {
  if (names.length === 0) return advice ?? 'There are none.';
  const start = wanted.slice(0, 40);
  const plain = names.map(normalise);
  const nearest = names[plain.indexOf(closest(start, plain))]!;
  const isClose = distance(start, normalise(nearest)) <= Math.ceil(nearest.length / 3);
  return isClose ? `Did you mean "${nearest}"?` : (advice ?? `Use ${oneOf(names)}.`);
}
