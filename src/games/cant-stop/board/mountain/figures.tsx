// The pieces, each about 30 units tall around its centre, and coloured by `--player`.
import type { ReactNode } from 'react';
import { pawnShape } from '../../../../ui/Pawn.tsx';

type Joint = readonly [x: number, y: number];
/** An elbow and a hand, or a knee and a foot. */
type Limb = readonly [Joint, Joint];

// The left and right arm, and then the legs.
// prettier-ignore
const POSES = {
  climbing: [[[-8, -7], [-5, -15]], [[9, -1], [8, -7]], [[-4, 10], [-3, 14]], [[8, 6], [7, 11]]],
  standing: [[[-7, 1], [-7.5, 5]], [[7, 1], [7.5, 5]], [[-2.6, 9], [-3, 13]], [[2.6, 9], [3, 13]]],
  cheering: [[[-8, -6], [-11, -12]], [[8, -6], [11, -12]], [[-3, 9], [-4, 13]], [[3, 9], [4, 13]]],
  falling: [[[-9, -4], [-13, -9]], [[9, -6], [13, -3]], [[-8, 8], [-9, 13]], [[7, 10], [12, 10]]],
} satisfies Record<string, readonly Limb[]>;

const ROOTS = ['-3-2', '3-2', '-2 5', '2 5'];

const tips = (limbs: readonly Limb[]): string =>
  limbs.map(([, end]) => `M${end.join(' ')}h.1`).join('');

export function Climber({ pose }: { pose: keyof typeof POSES }): ReactNode {
  const limbs: readonly Limb[] = POSES[pose];
  const outline = limbs.map((limb, index) => `M${ROOTS[index]} ${limb.flat().join(' ')}`).join('');
  return (
    <g className="cs-climber">
      <path className="cs-limbs-outline" d={outline} />
      <rect className="cs-suit" x={-5.4} y={-5} width={10.8} height={12.5} rx={4} />
      <path className="cs-limbs" d={outline} />
      <path className="cs-mittens" d={tips(limbs.slice(0, 2))} />
      <path className="cs-boots" d={tips(limbs.slice(2))} />
      <circle className="cs-face" cy={-8.5} r={5.2} />
      <circle className="cs-suit" cy={-16} r={1.8} />
      {pose === 'climbing' ? (
        <>
          <path className="cs-gear" d="M-5.6-7.5a5.6 7 0 1 1 11.2 0z" />
          <rect className="cs-gear" x={-4.4} y={-2.5} width={8.8} height={8.5} rx={2} />
          <rect className="cs-leather" x={-5.5} y={-4.8} width={11} height={3.4} rx={1.7} />
        </>
      ) : (
        <>
          <path
            className="cs-gear"
            d="M-5.6-10a5.6 5 0 0 1 11.2 0zM-4.6-4.2q4.6 2 9.2 0v2.4l-1 .4V3H1v-3.8q-3 .2-5.6-1z"
          />
          <path className="cs-eyes" d={`M-2-8v.2M2-8v.2${pose === 'falling' ? 'M0-5.8v.6' : ''}`} />
        </>
      )}
    </g>
  );
}

/** Each player's tent has the outline of their pawn. `lee` is its side away from the sun. */
const TENTS = [
  { canvas: 'M-10 8A11.5 11.5 0 1 1 10 8Z', lee: 'M0-9.2A11.5 11.5 0 0 1 10 8H5Q8-4 0-9.2Z' },
  { canvas: 'M-12.5 8 0-11.5 12.5 8Z', lee: 'M0-11.5 12.5 8H5Z' },
  { canvas: 'M-10 8V-9H10V8Z', lee: 'M-10-9H10V8H6V-5Q4-2 2-5 0-2-2-5-4-2-6-5-8-2-10-5Z' },
  { canvas: 'M-5 8-12-1 0-12 12-1 5 8Z', lee: 'M0-12 12-1 5 8 4-1Z' },
];

export function Tent({ pawn }: { pawn: number }): ReactNode {
  const { canvas, lee } = TENTS[pawn]!;
  return (
    <g className="cs-tent">
      <ellipse className="cs-ledge" cy={9} rx={13} ry={2.6} />
      <path className="cs-guy" d={canvas} />
      <path className="cs-canvas" d={canvas} />
      <path className="cs-lee" d={lee} />
      <path className="cs-door" d="M-3.8 7Q-1 3.5 0-2 1 3.5 3.8 7Z" />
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
