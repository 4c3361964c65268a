import { useId, type ReactNode } from 'react';
import { BossArt } from './Boss.tsx';
import { GangsterArt } from './Gangster.tsx';
import { ItemArt } from './goods.tsx';
import { BRASS, INK } from './palette.ts';
import { SkylineArt } from './Skyline.tsx';

const ARCH = 'M14 172v-40a126 126 0 0 1 252 0v40';
const MULLIONS = [-60, -30, 0, 30, 60];

// prettier-ignore
const HAUL = [
  ['crate', 6, 143, 1.25], ['art', 9, 120, 1.05], ['gin', 30, 145, 1.15], ['cash', 52, 160, 0.5],
  ['sack', 232, 135, 1.6], ['jewel', 214, 152, 0.85], ['cash', 203, 160, 0.5], ['cash', 262, 160, 0.5],
] as const;

/** The Boss's office, with the winner at his right hand. The desk runs off both sides. */
export function Penthouse({ pawn }: { pawn: number }): ReactNode {
  const arch = useId();
  return (
    <svg className="gd-penthouse" viewBox="0 0 280 196" preserveAspectRatio="xMidYMax" aria-hidden>
      <clipPath id={arch}>
        <path d={ARCH} />
      </clipPath>
      <g clipPath={`url(#${arch})`}>
        <path d="M0 0h280v180H0z" fill="#34478c" />
        <circle cx={140} cy={150} r={112} fill="#5a5fa3" opacity={0.5} />
        <circle cx={96} cy={52} r={23} fill="#f6ecc9" />
        <g transform="translate(-90 54) scale(.86)">
          <SkylineArt seed={5} />
        </g>
      </g>
      <g fill="none" stroke={BRASS}>
        {MULLIONS.map((angle) => (
          <path
            key={angle}
            d="M0-70v-56"
            transform={`translate(140 132) rotate(${angle})`}
            strokeWidth={0.8}
          />
        ))}
        <path d="M70 172v-40a70 70 0 0 1 140 0v40" strokeWidth={0.8} />
        <path d={ARCH} strokeWidth={3} />
        <path d="M9 172v-40a131 131 0 0 1 262 0v40" strokeWidth={0.8} />
      </g>
      <g transform="translate(118 44) scale(1.28)">
        <BossArt />
      </g>
      <g transform="translate(44 56) scale(1.75)">
        <GangsterArt pawn={pawn} mood="pleased" />
      </g>
      <path d="M-900 170h2080v27H-900z" fill="#2a160e" />
      <path d="M-900 170h2080v5H-900z" fill="#6b4226" stroke={INK} strokeWidth={0.6} />
      <path d="M-900 180h2080m0 3H-900" stroke={BRASS} strokeWidth={0.6} />
      {HAUL.map(([item, x, y, scale], index) => (
        <g key={index} transform={`translate(${x} ${y}) scale(${scale})`}>
          <ItemArt item={item} />
        </g>
      ))}
    </svg>
  );
}
