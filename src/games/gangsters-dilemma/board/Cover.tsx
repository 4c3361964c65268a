import type { ReactNode } from 'react';
import { BuildingArt } from './art/buildings.tsx';
import { PoliceCarArt } from './art/figures.tsx';
import { GangsterArt } from './art/Gangster.tsx';
import { ItemIcon } from './art/goods.tsx';
import { SkylineArt } from './art/Skyline.tsx';

const RAYS = Array.from({ length: 13 }, (_, index) => (index - 6) * 14);

// prettier-ignore
const BUILDINGS = [[2, -34, 236, 1.7], [6, 350, 236, 1.7], [3, 143, 211, 1.95]] as const;

/** The picture on the box's lid. Its top third is left clear for the title. */
export function Cover(): ReactNode {
  return (
    <svg viewBox="0 0 520 520" aria-hidden>
      <rect width={520} height={520} fill="#0f1630" />
      {RAYS.map((angle) => (
        <path
          key={angle}
          d="M0 0-38-620h76z"
          transform={`translate(260 400) rotate(${angle})`}
          fill="#e0b765"
          opacity={0.09}
        />
      ))}
      <circle cx={260} cy={345} r={138} fill="#e0b765" />
      <circle cx={260} cy={345} r={149} fill="none" stroke="#e0b765" strokeWidth={3} />
      <g transform="translate(-300 238) scale(1.2)">
        <SkylineArt seed={4} />
      </g>
      {BUILDINGS.map(([location, x, y, scale]) => (
        <g key={location} transform={`translate(${x} ${y}) scale(${scale})`}>
          <BuildingArt location={location} />
        </g>
      ))}
      <path d="M0 406h520v114H0z" fill="#151a2d" />
      <path d="M0 407h520" stroke="#4b5578" strokeWidth={5} />
      <g transform="translate(172 392) scale(2)">
        <PoliceCarArt />
      </g>
      <g transform="translate(-6 336) scale(2.8)">
        <GangsterArt pawn={0} />
      </g>
      <g transform="translate(526 336) scale(-2.8 2.8)">
        <GangsterArt pawn={2} />
      </g>
    </svg>
  );
}

export const Pieces = (): ReactNode => (
  <>
    <ItemIcon item="jewel" />
    <ItemIcon item="cash" />
  </>
);
