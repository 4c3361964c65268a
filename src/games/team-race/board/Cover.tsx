import type { ReactNode } from 'react';
import { Bumper, Dash, Digit, Grip } from './art/mascots/core.tsx';
import { GOLD, INK, RED, WHITE } from './art/mascots/parts.tsx';
import { chequers, Cloud, Flag, Kart, Tree } from './art/props.tsx';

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
        <g key={x} transform={`translate(${x} ${y}) scale(${scale})`}>
          <Cloud />
        </g>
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
