import type { CSSProperties } from 'react';

/** Custom properties for a `style` attribute, which React's types leave out. */
export const cssVariables = (variables: Record<`--${string}`, string | number>): CSSProperties =>
  variables;
