const MAX_QUOTE = 200;

const isObject = (value) => typeof value === 'object' && value !== null;

export const quote = (value) => JSON.stringify(value)?.slice(0, MAX_QUOTE) ?? 'absent';

function firstDifference(got, wanted) {
  if (got === wanted) return undefined;
  if (typeof wanted === 'function') return wanted(got) ? undefined : { path: [], got };
  if (!isObject(got) || !isObject(wanted) || Array.isArray(got) !== Array.isArray(wanted)) {
    return { path: [], got, should: quote(wanted) };
  }
  for (const key in wanted) {
    const inner = firstDifference(got[key], wanted[key]);
    if (inner) return { ...inner, path: [key, ...inner.path] };
  }
  for (const key in got) {
    if (got[key] !== undefined && !(key in wanted)) {
      return { path: [key], got: got[key], should: 'absent' };
    }
  }
  return undefined;
}

/** Names the first field that is missing, extra or wrong. A function in `wanted` judges its field. */
export function difference(got, wanted) {
  const found = firstDifference(got, wanted);
  if (!found) return undefined;
  const should = found.should ? `and should be ${found.should}` : 'which it may not be';
  return `${found.path.join('.') || 'it'} is ${quote(found.got)}, ${should}`;
}
