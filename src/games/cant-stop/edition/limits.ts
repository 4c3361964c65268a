import type { Range } from '../../../engine/editions/limits.ts';

export const LIMITS = { height: [1, 20] } as const satisfies Record<string, Range>;
