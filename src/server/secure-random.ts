import { randomInt } from 'node:crypto';
import type { Random } from '../engine/random.ts';

export const secureRandom: Random = (limit) => randomInt(limit);
