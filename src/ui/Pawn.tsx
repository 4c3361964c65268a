import type { CSSProperties, ReactNode } from 'react';
import { cssVariables } from './css.ts';

/** A player is a colour and a shape. `ink` reads well on the colour. Shapes span −10 to 10. */
const PAWNS = [
  { colour: '#f0524f', ink: '#2b0606', shape: 'M0-9A9 9 0 1 1 0 9 9 9 0 1 1 0-9Z' },
  { colour: '#3fa5f7', ink: '#04203a', shape: 'M0-9.5 10 8H-10Z' },
  { colour: '#ffc933', ink: '#3a2800', shape: 'M-8-8H8V8H-8Z' },
  { colour: '#3ecf8e', ink: '#03301d', shape: 'M0-10 10 0 0 10-10 0Z' },
  {
    colour: '#b48cff',
    ink: '#22094d',
    shape: 'M0-10 3.4-4 10-2.6 5.4 2.5 6.2 9.4 0 6.5-6.2 9.4-5.4 2.5-10-2.6-3.4-4Z',
  },
  { colour: '#f1ece0', ink: '#2b2620', shape: 'M-4-9.5H4V-4H9.5V4H4V9.5H-4V4H-9.5V-4H-4Z' },
  { colour: '#ff8fd0', ink: '#43072b', shape: 'M0 9.5C-15-1-8-13 0-5 8-13 15-1 0 9.5Z' },
];

export const pawnShape = (pawn: number): string => PAWNS[pawn]!.shape;

/** Sets `--player` and `--player-ink` for all that is inside an element. */
export const pawnStyle = (pawn: number): CSSProperties =>
  cssVariables({ '--player': PAWNS[pawn]!.colour, '--player-ink': PAWNS[pawn]!.ink });

export function Pawn({ pawn }: { pawn: number }): ReactNode {
  return (
    <svg className="pawn" viewBox="-12 -12 24 24" style={pawnStyle(pawn)} aria-hidden>
      <path d={pawnShape(pawn)} />
    </svg>
  );
}
