// Each building spans 120 by 100, and stands on the bottom edge.
import type { ReactNode } from 'react';
import type { Location } from '../../types.ts';
import { BRASS, INK } from './palette.ts';

/** A closed location turns these down. */
const LIGHT = 'var(--light, #ffd98a)';
const neon = (colour: string): string => `var(--light, ${colour})`;

/** One path for a shape that is repeated along a row. */
const row = (count: number, x: number, gap: number, shapeAt: (x: number) => string): string =>
  Array.from({ length: count }, (_, index) => shapeAt(x + index * gap)).join('');

const panes = (count: number, x: number, gap: number, y: number, w: number, h: number): string =>
  row(count, x, gap, (left) => `M${left} ${y}h${w}v${h}h${-w}z`);

const dots = (count: number, x: number, gap: number, y: number): string =>
  row(count, x, gap, (at) => `M${at} ${y}h.01`);

const Warehouse = (): ReactNode => (
  <>
    <path d="M92 12h9l1.5 34h-12z" fill="#4a2c2a" />
    <path d="M90.5 10h12v4h-12z" fill={BRASS} />
    <path d="M10 100V46l25-16v14l25-16v16l25-14v16h25v54z" fill="#6b3a30" />
    <path d="m21 43 11-7v7zm25 0 11-8v8zm25 0 11-7v7z" fill={LIGHT} stroke="none" />
    <path d="M8 46h104v4H8z" fill={BRASS} />
    <path d={panes(6, 16, 15.4, 54, 11, 9)} fill={LIGHT} />
    <path d={row(6, 21.5, 15.4, (x) => `M${x} 54v9`) + 'M16 58.5h88'} stroke="#6b3a30" />
    <path d="M38 70h44v30H38z" fill={LIGHT} />
    <path d="M38 70h17v30H38zm27 0h17v30H65z" fill="#39262a" />
    <path d="m38 70 17 30m0-30-17 30m27-30 17 30m0-30-17 30M34 69h52" stroke={BRASS} />
    <path d="M88 88h12v12H88zm12 0h12v12h-12zm-6-12h12v12H94z" fill="#c9843f" />
    <path d="m88 100 12-12 12 12M94 88l12-12" fill="none" strokeWidth={0.7} />
    <path d="M14 72h8m-3 5h9m-13 9h7m3 6h8" stroke="#8b5243" />
  </>
);

const Gallery = (): ReactNode => (
  <>
    <path d="M41 32a19 19 0 0 1 38 0z" fill="#3f8a86" />
    <path d="M60 13V5m0 8q-10 6-10 19m10-19q10 6 10 19" fill="none" stroke={BRASS} />
    <path d="M10 54h100v40H10z" fill="#4c5878" />
    <path d={panes(2, 13.5, 86, 63, 7, 21)} fill={LIGHT} />
    <path d="M26 52h68v40H26z" fill={LIGHT} />
    <path d="M53 92V72a7 7 0 0 1 14 0v20z" fill="#39262a" />
    <path d="M35 56h9v22l-4.5-4-4.5 4zm41 0h9v22l-4.5-4-4.5 4z" fill="#c9485a" />
    <path d={panes(2, 25, 21, 53, 7, 38) + panes(2, 67, 21, 53, 7, 38)} fill="#c3c8d6" />
    <path d="M20 48 60 27l40 21z" fill="#a3abc2" />
    <path d="M60 45V33m0 12-8-8m8 8 8-8m-8 8-17-3m17 3 17-3" stroke="#8a6424" />
    <path d="M19 48h82v5H19z" fill={BRASS} />
    <path d="M19 90h82v4H19zM7 94h106v6H7z" fill="#8992ad" />
  </>
);

const Jeweller = (): ReactNode => (
  <>
    <path d="m60 0 2.5 13h-5z" fill={BRASS} />
    <path d="M16 100V54h12V38h13V22h8V12h22v10h8v16h13v16h12v46z" fill="#1f5566" />
    <path d="M41 22h38v48H41z" fill="#2a7083" />
    <path
      d="M49 12h22M41 22h38M28 38h13m38 0h13M16 54h12m64 0h12M55 14v6m5-6v6m5-6v6"
      stroke={BRASS}
      strokeWidth={1.6}
    />
    <path d={panes(2, 32, 51, 43, 5, 21) + panes(2, 20, 76, 58, 4, 8)} fill={LIGHT} />
    <path d="M52 33h16l7 9-15 19-15-19z" fill="#12384a" stroke={neon('#9beeff')} strokeWidth={2} />
    <path d="M45 42h30m-21 0 6-9 6 9-6 19z" fill="none" stroke={neon('#9beeff')} />
    <path d="M22 78h28v17H22zm48 0h28v17H70zm-16 0h12v22H54z" fill={LIGHT} />
    <path d="M60 78v22M30 84q6 9 12 0m36 0q6 9 12 0" fill="none" stroke="#8a6424" />
    <path d="m19 69-5 10h92l-5-10z" fill="#f3e7cb" />
    <path d={row(6, 20, 14.6, (x) => `M${x} 69.5h7v9h-7z`)} fill="#1f5566" stroke="none" />
  </>
);

const SmugglersDen = (): ReactNode => (
  <>
    <path d="M98 88V14" stroke="#7d6748" strokeWidth={2} />
    <path d="M99.5 18q17 30 17 60h-17zM96.5 28 84 70h12.5z" fill="#8e9aa8" />
    <path d="m98 13 10 2.5-10 3z" fill="#c9485a" stroke="none" />
    <path d="M74 82h45q-3 10-10 14H78z" fill="#4a2c2a" />
    <path d="M76 86h40" stroke={BRASS} />
    <path d="m22 44-1-17h8l1 12z" fill="#39434a" />
    <path d="M14 88V53l31-22 33 20-1 37z" fill="#3c5f4e" />
    <path d={row(7, 21, 8, (x) => `M${x} 53v35`)} stroke="#2a4539" />
    <path d="m7 55 38-30 41 26-3 5-38-23-35 26z" fill="#7d6748" />
    <circle cx={45} cy={47} r={6} fill={LIGHT} stroke={BRASS} strokeWidth={1.6} />
    <path d="M20 63h15v12H20zm29 0h16v25H49z" fill={LIGHT} />
    <path d="M27.5 63v12M20 69h15M45 41v12m-6-6h12" />
    <path d="m49 63 10 2v23H49z" fill="#39262a" />
    <path d="M2 95q58-5 116 0v5H2z" fill="#2b5c8a" stroke="none" />
    <path d={`M4 87h82v4H4z${panes(4, 9, 23, 91, 3.5, 9)}`} fill="#7d6748" />
    <path d="M68 74h11q3 6.5 0 13H68q-3-6.5 0-13z" fill="#b5753a" />
    <path d="M67 78h13m-13 5h13" strokeWidth={0.7} />
  </>
);

const BlackMarket = (): ReactNode => (
  <>
    <path d="M36 42h48v58H36z" fill="#1b1730" />
    <path d="M16 24v-4m12 4v-4M14 20V9l8-5 8 5v11z" fill="#6a4f4a" stroke="#8a6f60" />
    <path d="M8 100V26h30v74zm74 0V34h30v66z" fill="#4d3b70" />
    <path d="M6 23h34v4H6zm74 8h34v4H80z" fill={BRASS} />
    <path
      d={
        panes(2, 13, 13, 33, 7, 10) +
        panes(1, 26, 0, 51, 7, 10) +
        panes(1, 100, 0, 41, 7, 10) +
        panes(2, 87, 13, 57, 7, 10)
      }
      fill={LIGHT}
    />
    <path d={panes(1, 13, 0, 51, 7, 10) + panes(1, 87, 0, 41, 7, 10)} fill="#241c3d" />
    <path d="M10 46h26M10 64h26M12 46l20 18" stroke="#9a8cc0" fill="none" />
    <path d="M38 38q22 18 44 2" fill="none" stroke={BRASS} strokeWidth={0.8} />
    <path
      d="M44 44.5h.01M52 48.5h.01M60 50h.01M68 49h.01M76 46h.01"
      stroke={LIGHT}
      strokeWidth={4}
    />
    <path d="M34 72h52v16H34z" fill={LIGHT} />
    <path d="M40 78h13v10H40z" fill="#c9485a" stroke="#8a6424" strokeWidth={1.6} />
    <path d="M69 79h8l3 3.5-7 6.5-7-6.5z" fill="#62d3f5" />
    <path d="M31 88h58v12H31z" fill="#5b3b30" />
    <path d={`m35 60-8 11${'q5.5 7 11 0'.repeat(6)}l-8-11z`} fill="#a8365c" />
    <path
      d="m43 60.5-4.5 10.5h10.5l2.5-10.5zm17 0V71h11l-2.5-10.5zm17 0L82 71h10l-7.3-10.5z"
      fill="#f3e7cb"
      stroke="none"
    />
  </>
);

const Speakeasy = (): ReactNode => (
  <>
    <path d="M12 100V42h22v-8h52v8h22v58z" fill="#6a2438" />
    <path d="M10 40h24v3H10zm76 0h24v3H86z" fill={BRASS} />
    <path d="M36 62V32a24 24 0 0 1 48 0v30z" fill="#1b1226" stroke={BRASS} strokeWidth={1.8} />
    <path
      d="M47 24h26L60 39zm13 15v13m-7 0h14"
      fill="none"
      stroke={neon('#ff8fc7')}
      strokeWidth={2.2}
    />
    <path d="m61 30 8-13" stroke={neon('#9dffb0')} strokeWidth={1.4} />
    <circle cx={62} cy={28.5} r={2.2} fill={neon('#9dffb0')} stroke="none" />
    <path d={row(2, 18, 73, (x) => `M${x} 60v-7a5.5 5.5 0 0 1 11 0v7z`)} fill={LIGHT} />
    <path d={panes(2, 18, 64, 77, 20, 15)} fill={LIGHT} />
    <path d={row(2, 18, 64, (x) => `M${x} 77h9q-1 10-9 13zm20 0h-9q1 10 9 13z`)} fill="#a8365c" />
    <path d="M49 73h22v27H49z" fill="#2b1c1e" stroke={BRASS} />
    <path d="M54 80h12v3.5H54z" fill={LIGHT} stroke="none" />
    <path d="M24 63h72l-4 9H28z" fill="#8a6424" />
    <path d={dots(9, 32, 7, 67.5)} stroke={neon('#fff6dc')} strokeWidth={3.4} />
  </>
);

const BUILDINGS = [Warehouse, Gallery, Jeweller, SmugglersDen, BlackMarket, Speakeasy];

export function BuildingArt({ location }: { location: Location }): ReactNode {
  const Drawing = BUILDINGS[location - 1]!;
  return (
    <g stroke={INK} strokeLinejoin="round" strokeLinecap="round">
      <Drawing />
    </g>
  );
}

export function Building({ location }: { location: Location }): ReactNode {
  return (
    <svg className="gd-building" viewBox="0 0 120 100" preserveAspectRatio="xMidYMax" aria-hidden>
      <BuildingArt location={location} />
    </svg>
  );
}
