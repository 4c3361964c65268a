import type { ReactNode } from 'react';
import { CREAM, GOLD, INK, Line, RED, Shape, Shine, Toy, WHITE } from './mascots/parts.tsx';

type CardArtKind =
  'advance' | 'setback' | 'everyone' | 'double' | 'clumsy' | 'purify' | 'stand-firm';

const GREEN = '#35c759';
const BLUE = '#2f8bff';
const GLASS = '#b8edff';

function Rocket(): ReactNode {
  return (
    <g transform="rotate(45 24 24)">
      <path d="M18.5 35q-2 9 5.5 15 7.5-6 5.5-15z" fill="#ff8a34" />
      <path d="M21.5 36q-.5 5 2.5 8 3-3 2.5-8" fill="#ffe765" stroke="none" />
      <path d="M16 21q-8 5-7 17l9-5h12l9 5q1-12-7-17z" fill={GOLD} />
      <Shape d="M24-3c11 8 12 24 7 38H17C12 21 13 5 24-3z" fill={GREEN}>
        <path d="M24-3q6 4.5 8.3 11.5H15.7Q18 1.5 24-3" fill={WHITE} />
      </Shape>
      <circle cx={24} cy={17.5} r={4.8} fill={GLASS} />
      <Shine d="m18.7 25 .8 5" />
    </g>
  );
}

function Magnet(): ReactNode {
  return (
    <g transform="rotate(-14 24 24)">
      <path d="M35 7H21a17 17 0 0 0 0 34h14V30H21a6 6 0 0 1 0-12h14z" fill={RED} />
      <path d="M27 7h8v11h-8zm0 23h8v11h-8z" fill="#e6ecf8" />
      <Shine d="M9 20q2.5-7 10-8.5" />
      <path d="m44 13-7 11h4l-2 9 8-12h-4.5z" fill={GOLD} strokeWidth={1.4} />
    </g>
  );
}

const PASSENGERS = [
  [11.5, GREEN],
  [23, '#ff7391'],
  [34.5, BLUE],
] as const;

function Bus(): ReactNode {
  return (
    <>
      <Shape d="M8 8h27q7 0 8.5 8L46 27v7q0 3-3 3H5q-3 0-3-3V14q0-6 6-6z" fill={GOLD}>
        <path d="M2 28h44v3.5H2z" fill={RED} />
      </Shape>
      {PASSENGERS.map(([x, colour]) => (
        <g key={x} strokeWidth={1.5}>
          <rect x={x - 5} y={13} width={10} height={11.5} rx={2} fill={WHITE} />
          <path d={`M${x - 3.5} 24.5V21a3.5 3.5 0 0 1 7 0v3.5z`} fill={colour} />
        </g>
      ))}
      {[13, 35].map((x) => (
        <g key={x}>
          <circle cx={x} cy={37.5} r={5.5} fill="#414873" />
          <circle cx={x} cy={37.5} r={2.2} fill={CREAM} stroke="none" />
        </g>
      ))}
    </>
  );
}

function TwoDice(): ReactNode {
  return (
    <>
      <g transform="translate(16.5 16.5) rotate(-14)">
        <rect x={-12.5} y={-12.5} width={25} height={25} rx={5.5} fill={BLUE} />
        <Line d="M-5.5-5.5h0m11 0h0m-11 11h0m11 0h0" colour={WHITE} width={5.5} />
      </g>
      <g transform="translate(31.5 31.5) rotate(12)">
        <rect x={-12.5} y={-12.5} width={25} height={25} rx={5.5} fill={WHITE} />
        <Line d="M5-5h0M-5 5h0" colour={INK} width={6.5} />
      </g>
    </>
  );
}

function BananaPeel(): ReactNode {
  return (
    <>
      <path
        d="M20 22C16 32 9 34 2 30c1 11 15 12 22 2 7 10 21 9 22-2-7 4-14 2-17-8z"
        fill="#f7b31c"
      />
      <path d="m22 10 1-7 6 1-1.5 7z" fill="#8a5430" />
      <path d="M22 9l6 1c4 8 5 16 3 23-2 7-7 11-14 12 3-6-1-11-.5-19q.5-9 5.5-17z" fill="#ffe14a" />
      <Line d="M26.5 21q1 10-2.5 16" colour="#e09a12" width={1.5} />
      <Shine d="M22.5 16q-1.7 4-2 8" />
      <Line d="m11 19-4-3m7-3-2-4m25 11 4-3" width={2} />
    </>
  );
}

function Bubbles(): ReactNode {
  return (
    <>
      <circle cx={20} cy={28} r={16.5} fill="#8fe0ff" />
      <Line d="M31.5 29q-1 9-10 10.5" colour="#e79bff" width={3} />
      <Line d="M9 26q1-7 8-9" colour={WHITE} width={3.2} />
      <circle cx={36.5} cy={12} r={8.5} fill="#f0c8ff" />
      <Line d="M32 11q.7-3 3.5-3.6" colour={WHITE} width={2.2} />
      <circle cx={41} cy={40} r={4.5} fill={GLASS} />
      <path
        d="M9 1.5q.7 4.8 5.5 5.5Q9.7 7.7 9 12.5 8.3 7.7 3.5 7 8.3 6.3 9 1.5z"
        fill={GOLD}
        strokeWidth={1.3}
      />
    </>
  );
}

function AnchorShield(): ReactNode {
  return (
    <>
      <Shape d="M24 3q8 5 18 5c1 18-3 30-18 37C9 38 5 26 6 8q10 0 18-5z" fill="#5560e0">
        <path d="M24 3v42C9 38 5 26 6 8q10 0 18-5" fill="#7482ff" />
      </Shape>
      <circle cx={24} cy={13.5} r={3} fill="none" stroke={GOLD} strokeWidth={2.4} />
      <Line d="M24 17v19m-5.5-14.5h11M14.5 27q2 8 9.5 9 7.5-1 9.5-9" colour={GOLD} width={3.2} />
      <Shine d="M10.3 12.5q0 4 .4 7" />
    </>
  );
}

const PICTURES: Record<CardArtKind, ReactNode> = {
  advance: <Rocket />,
  setback: <Magnet />,
  everyone: <Bus />,
  double: <TwoDice />,
  clumsy: <BananaPeel />,
  purify: <Bubbles />,
  'stand-firm': <AnchorShield />,
};

export function CardArt({ kind }: { kind: CardArtKind }): ReactNode {
  return (
    <svg className="tr-card-art" viewBox="0 0 48 48" aria-hidden>
      <Toy>{PICTURES[kind]}</Toy>
    </svg>
  );
}
