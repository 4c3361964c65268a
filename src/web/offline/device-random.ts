import type { Random } from '../../engine/random.ts';

const RANGE = 2 ** 32;

/** It draws again past the last whole multiple of the limit, where low numbers would gain. */
export const deviceRandom: Random = (limit) => {
  const drawn = crypto.getRandomValues(new Uint32Array(1))[0]!;
  return drawn < RANGE - (RANGE % limit) ? drawn % limit : deviceRandom(limit);
};
