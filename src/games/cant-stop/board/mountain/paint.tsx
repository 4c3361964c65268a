import type { ReactNode } from 'react';

export const indices = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** A gradient's colours, evenly spread. */
export const stops = (...colours: string[]): ReactNode =>
  colours.map((colour, index) => (
    <stop key={index} offset={index / (colours.length - 1)} stopColor={colour} />
  ));
