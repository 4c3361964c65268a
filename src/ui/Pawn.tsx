import type { CSSProperties, ReactNode } from 'react';
import { cssVariables } from './css.ts';

/** A player is a colour and a shape. `ink` reads well on the colour. Shapes span −10 to 10. */
const PAWNS = [
  { colour: '#f0524f', ink: '#2b0606', shape: 'M0-9A9 9 0 1 1 0 9 9 9 0 1 1 0-9Z' },
  { colour: '#3fa5f7', ink: '#04203a', shape: 'M0-9.5 10 8H-10Z' },
  { colour: '#ffc933', ink: '#3a2800', shape: 'M-8-8H8V8H-8Z' },
  { colour: '#3ecf8e', ink: '#03301d', shape: 'M0-10 10 0 0 10-10 0Z' },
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
