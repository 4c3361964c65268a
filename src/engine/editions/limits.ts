export type Range = readonly [least: number, most: number];

export const MAX_EDITION_BYTES = 256 * 1024;
export const MAX_NESTING = 16;
export const MAX_ALIASES = 100;
export const MAX_PIECES = 100_000;
export const MAX_EDITION_NAME = 40;
