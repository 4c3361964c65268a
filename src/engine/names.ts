import { closest, distance } from 'fastest-levenshtein';
import { InputError, oneOf, quote } from './input-error.ts';

/** Lower case, single spaces, and no full-width forms: how we compare what people type. */
export const normalise = (text: string): string =>
  text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();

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
    `Unknown ${kind} ${quote(given)}. ${hint(wanted, names)}`,
  );
}

/** Tells those who share a name apart, as "Ann (1)" and "Ann (2)". */
export const numberNamesakes = (names: readonly string[]): string[] =>
  names.map((name, index) => {
    const namesakes = [...names.keys()].filter((other) => names[other] === name);
    return namesakes.length > 1 ? `${name} (${namesakes.indexOf(index) + 1})` : name;
  });

function hint(wanted: string, names: readonly string[]): string {
  if (names.length === 0) return 'There are none.';
  const start = wanted.slice(0, 40);
  const nearest = closest(start, names);
  const isClose = distance(start, normalise(nearest)) <= Math.ceil(nearest.length / 3);
  return isClose ? `Did you mean "${nearest}"?` : `Use ${oneOf(names)}.`;
}
