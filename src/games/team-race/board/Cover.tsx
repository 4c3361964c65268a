import type { ReactNode } from 'react';
import { Bumper, Dash, Digit, Grip } from './art/mascots/core.tsx';
import { CREAM, GOLD, INK, Line, RED, Shine, Toy, WHITE } from './art/mascots/parts.tsx';

const RAYS = Array.from({ length: 9 }, (_, index) => (index - 4) * 22);

const TRACK = 'M560 278C440 262 330 272 200 288S20 330 50 385s190 65 510 62';

// prettier-ignore
const CLOUDS = [[28, 222, 1], [206, 226, 0.6]] as const;

// prettier-ignore
const TREES = [[26, 268, 0.8], [418, 384, 0.9], [30, 512, 1.1]] as const;

// prettier-ignore
const CONFETTI = [[362, 190, 20, GOLD], [112, 184, -30, '#22d3b8'], [150, 196, -40, GOLD], [250, 190, 35, '#ff9db5']] as const;

/** From the back of the picture to the front. */
const RACERS = [
  { head: <Digit />, colour: GOLD, at: 'translate(300 284) scale(-1.05 1.05) rotate(4)' },
  { head: <Bumper />, colour: '#35c759', at: 'translate(150 304) scale(-1.2 1.2) rotate(8)' },
  { head: <Grip />, colour: '#ff8a34', at: 'translate(122 446) scale(1.6) rotate(12)' },
  { head: <Dash />, colour: RED, at: 'translate(312 474) scale(2.1) rotate(-5)' },
];

function chequers(columns: number, rows: number): string {
  return Array.from({ length: columns * rows }, (_, index) => {
    const [x, y] = [index % columns, Math.floor(index / columns)];
    return (x + y) % 2 === 0 ? `M${x} ${y}h1v1h-1z` : '';
  }).join('');
}

function Landscape(): ReactNode {
  return (
    <>
      <rect width={520} height={520} fill="#1747c9" />
      {RAYS.map((angle) => (
        <path
          key={angle}
          d="M0 0-50-520H50z"
          transform={`translate(260 330) rotate(${angle})`}
          fill="#4f9bff"
          opacity={0.2}
        />
      ))}
      {CLOUDS.map(([x, y, scale]) => (
        <path
          key={x}
          d="M0 0a14 14 0 0 1 6-27 22 22 0 0 1 41-5 16 16 0 0 1 22 12A10 10 0 0 1 68 0z"
          transform={`translate(${x} ${y}) scale(${scale})`}
          fill="#dff1ff"
        />
      ))}
      <path d="M0 240q70-40 160-6 90-30 180-4 100-46 180-10v300H0z" fill="#25a865" />
      <path d="M0 268q140-40 280-24t240-8v284H0z" fill="#6bd650" />
      <path d="M0 470q200-50 520-90v140H0z" fill="#55c648" />
    </>
  );
}

function Track(): ReactNode {
  return (
    <g fill="none">
      <path d={TRACK} stroke="#2c9440" strokeWidth={84} transform="translate(0 9)" />
      <path d={TRACK} stroke={INK} strokeWidth={84} />
      <path d={TRACK} stroke={WHITE} strokeWidth={78} />
      <path d={TRACK} stroke={RED} strokeWidth={78} strokeDasharray="20 20" />
      <path d={TRACK} stroke={INK} strokeWidth={64} />
      <path d={TRACK} stroke="#ffe3a1" strokeWidth={59} />
      <path d={TRACK} stroke="#f2bd5c" strokeWidth={59} strokeDasharray="3 57" />
      <g transform="translate(440 417.5) scale(11.8)">
        <path d="M0 0h3v5H0z" fill={WHITE} />
        <path d={chequers(3, 5)} fill={INK} />
      </g>
    </g>
  );
}

/** Stands on the origin. */
function Tree(): ReactNode {
  return (
    <Toy>
      <path d="M-4-18h8V0h-8z" fill="#b06d3c" />
      <circle cy={-32} r={19} fill="#149a5c" />
      <Shine d="M-12-35q2-8 10-10" />
    </Toy>
  );
}

/** Stands on the origin. */
function Flag(): ReactNode {
  return (
    <Toy>
      <g transform="translate(0 -108) skewY(-8) translate(-50 0)">
        <rect width={50} height={40} fill={WHITE} />
        <path d={chequers(5, 4)} transform="scale(10)" fill={INK} stroke="none" />
      </g>
      <rect x={-2} y={-111} width={5} height={111} rx={2.5} fill={CREAM} />
      <circle cx={0.5} cy={-113} r={5} fill={GOLD} />
    </Toy>
  );
}

/** Drives to the right, with the ground at the origin. */
function Kart({ colour, children }: { colour: string; children: ReactNode }): ReactNode {
  return (
    <Toy>
      <ellipse rx={42} ry={4.5} fill={INK} opacity={0.22} stroke="none" />
      <Line d="M-46-24h-10m12 8h-17" colour={WHITE} width={2.6} />
      <path d="m-33-24-4-12h-6v-4h15l3 16z" fill={colour} />
      <g transform="translate(-33 -85)">{children}</g>
      <path d="M-37-12v-9q0-6 7-6 22 7 44 0c13 1 26 6 27 14q0 5-6 5h-68q-4 0-4-4z" fill={colour} />
      <circle cx={0} cy={-16} r={5} fill={WHITE} strokeWidth={1.4} />
      <Shine d="M17-23q7 1 12 3" />
      {[-22, 23].map((x) => (
        <g key={x}>
          <circle cx={x} cy={-8} r={9} fill="#414873" />
          <circle cx={x} cy={-8} r={4} fill={CREAM} strokeWidth={1.4} />
        </g>
      ))}
    </Toy>
  );
}

/** The picture on the box's lid. Its top third is left clear for the title. */
export function Cover(): ReactNode {
  return (
    <svg viewBox="0 0 520 520" aria-hidden>
      <Landscape />
      <Track />
      {CONFETTI.map(([x, y, angle, colour]) => (
        <path
          key={x}
          d="M-6-3H6v6H-6z"
          transform={`translate(${x} ${y}) rotate(${angle})`}
          fill={colour}
        />
      ))}
      {TREES.map(([x, y, scale]) => (
        <g key={x} transform={`translate(${x} ${y}) scale(${scale})`}>
          <Tree />
        </g>
      ))}
      <g transform="translate(474 406) rotate(4) scale(1.9)">
        <Flag />
      </g>
      {RACERS.map(({ head, colour, at }) => (
        <g key={at} transform={at}>
          <Kart colour={colour}>{head}</Kart>
        </g>
      ))}
    </svg>
  );
}

export const Pieces = (): ReactNode => (
  <>
    <svg viewBox="0 0 64 64" aria-hidden>
      <Grip />
    </svg>
    <svg viewBox="0 0 64 64" aria-hidden>
      <Bumper />
    </svg>
  </>
);
