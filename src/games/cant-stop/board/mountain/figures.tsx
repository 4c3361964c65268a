// The pieces, each about 30 units tall around its centre, and coloured by `--player`.
import type { ReactNode } from 'react';
import { pawnShape } from '../../../../ui/Pawn.tsx';

const LIMBS = {
  climbing: 'M-3-3-8-8-5-15M3-3 9-2 8-8M-2 5-4 10-3 14M2 5 8 6 7 11',
  standing: 'M-3-3-7 1-7 5M3-3 7 1 7 5M-2 5-3 14M2 5 3 14',
  cheering: 'M-3-3-8-7-10-13M3-3 8-7 10-13M-2 5-4 14M2 5 4 14',
  falling: 'M-3-3-9-4-13-9M3-3 9-6 13-3M-2 5-8 8-9 13M2 5 7 10 12 10',
};

export function Climber({ pose }: { pose: keyof typeof LIMBS }): ReactNode {
  const facesUs = pose !== 'climbing';
  return (
    <g className="cs-climber">
      <path className="cs-limbs-outline" d={LIMBS[pose]} />
      <rect className="cs-suit" x={-4.8} y={-6} width={9.6} height={13} rx={3.6} />
      <path className="cs-limbs" d={LIMBS[pose]} />
      <circle className="cs-face" cy={-9.5} r={4.4} />
      {facesUs ? (
        <>
          <path className="cs-gear" d="M-5-10.5a5 5 0 0 1 10 0zM-4.5 2h9v2.6h-9z" />
          <path className="cs-eyes" d="M-1.6-8.5v.1M1.6-8.5v.1" />
        </>
      ) : (
        <path className="cs-gear" d="M-5-9a5 5.5 0 1 1 10 0zM-3.8-3.5h7.6v7.5h-7.6z" />
      )}
    </g>
  );
}

/** Each player's tent has the outline of their pawn. */
const TENTS = [
  'M-10 8A11.5 11.5 0 1 1 10 8Z',
  'M-12.5 8 0-11.5 12.5 8Z',
  'M-10 8V-9H10V8Z',
  'M-5 8-12-1 0-12 12-1 5 8Z',
];

export function Tent({ pawn }: { pawn: number }): ReactNode {
  return (
    <g className="cs-tent">
      <path className="cs-canvas" d={TENTS[pawn]} />
      <path className="cs-door" d="M-3.8 7.2Q-1 3.5 0-2 1 3.5 3.8 7.2Z" />
    </g>
  );
}

/** Its foot is at the origin. */
export function Flag({ pawn }: { pawn: number }): ReactNode {
  return (
    <g className="cs-flag">
      <g className="cs-banner">
        <path d="M0-29Q6-32 12-29T23-29V-14Q17-11 12-14T0-14Z" />
        <path
          className="cs-emblem"
          d={pawnShape(pawn)}
          transform="translate(11.5 -21.5) scale(.45)"
        />
      </g>
      <path className="cs-pole" d="M0 3V-31" />
    </g>
  );
}

export function Campfire(): ReactNode {
  return (
    <g>
      <circle r={15} cy={2} fill="#ffb35c" opacity={0.13} />
      <path d="M-8 10 8 6M-8 6 8 10" stroke="#8a5a3a" strokeWidth={3} strokeLinecap="round" />
      <path d="M0-10C7-2 7 7 0 7S-7 1-3-4C-2-1 0-4 0-10Z" fill="#ff8f45" />
      <path d="M0-1C4 3 3 7 0 7S-3 3 0-1Z" fill="#ffe08a" />
    </g>
  );
}
