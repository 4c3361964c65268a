import type { ReactNode } from 'react';
import {
  Cheeks,
  CREAM,
  GOLD,
  INK,
  Line,
  Nose,
  Pair,
  Shape,
  Shine,
  SlyEyes,
  Toy,
  Tube,
  WHITE,
} from './parts.tsx';

/** A fox. */
export function Snag(): ReactNode {
  const fur = '#ff7d26';
  return (
    <Toy>
      <Pair>
        <Shape d="M9 30Q4 15 8 3q14 3 21 14z" fill={fur}>
          <path d="M13 25q-3-8-1.5-15 7 3 11 9" fill="#6b3142" />
        </Shape>
      </Pair>
      <Shape
        d="M32 14c13 0 21 7 24 18l6 7-5 1 3 5c-11 4-17 16-28 16S15 49 4 45l3-5-5-1 6-7c3-11 11-18 24-18z"
        fill={fur}
      >
        <path
          d="M2 39c12-4 24 1 30 8 6-7 18-12 30-8l-5 1 3 5c-11 4-17 16-28 16S15 49 4 45l3-5z"
          fill={CREAM}
        />
      </Shape>
      <SlyEyes x={20.5} y={32} />
      <path d="m36 53.5 2.2 3 1.6-4.7" fill={WHITE} strokeWidth={1.2} />
      <Line d="M26 52q9 5 17-3.5" />
      <Nose y={44} />
      <Shine d="M17 22.5q3-3 8-4" />
    </Toy>
  );
}

/** A bull. */
export function Bash(): ReactNode {
  const hide = '#a9507e';
  return (
    <Toy>
      <Pair>
        <path d="M14 27q-7-3-12 2 4 8 13 5z" fill={hide} />
        <path d="M17 24C4 23 0 12 6 3c2 8 7 11 16 11z" fill={CREAM} />
      </Pair>
      <path d="M32 11c13 0 20 7 20 19l1 16H11l1-16c0-12 7-19 20-19z" fill={hide} />
      <path d="M23 13q1-6 6-5 4-4 7 0 6 0 5 6-1 5-5 3-3 5-6 0-6 2-7-4z" fill="#57264a" />
      <SlyEyes x={22} y={29} />
      <path d="M32 36c13 0 23 3 23 11S45 58 32 58 9 55 9 47s10-11 23-11z" fill="#ffb9a6" />
      <Pair>
        <ellipse
          cx={23.5}
          cy={44.5}
          rx={2.4}
          ry={3.2}
          transform="rotate(-25 23.5 44.5)"
          fill={INK}
          stroke="none"
        />
      </Pair>
      <Line d="M16 50q16 5 31-.5l2-2.5" />
      <Tube d="M27.5 49.5a6.3 6.3 0 1 0 9 0" colour={GOLD} width={2.4} />
      <Shine d="M13 45.5q1-3 5-4.3" />
    </Toy>
  );
}

/** A raccoon. */
export function Swipe(): ReactNode {
  const fur = '#8794b0';
  const mask = '#343b63';
  return (
    <Toy>
      <Pair>
        <Shape d="M10 27C4 19 5 9 10 6c7 0 14 5 16 11z" fill={WHITE}>
          <path d="M13 23q-5-7-2-12 7 1 10 8" fill={mask} />
        </Shape>
      </Pair>
      <Shape
        d="M32 13c13 0 22 7 25 19l5 11-5 .5 1 5-6 .5c-5 7-12 10-20 10s-15-3-20-10l-6-.5 1-5-5-.5 5-11c3-12 12-19 25-19z"
        fill={fur}
      >
        <Pair>
          <path d="M8 32c5-12 18-13 23-3z" fill={WHITE} />
        </Pair>
        <path d="M4 39c6-13 17-15 28-9 11-6 22-4 28 9q-10 9-28 2Q14 48 4 39" fill={mask} />
        <path d="M29 13h6l-1.5 18h-3z" fill={mask} />
        <path d="M18 51q3-11 14-13 11 2 14 13-5 8-14 8t-14-8" fill={WHITE} />
      </Shape>
      <SlyEyes x={20} y={34} />
      <path d="M24 49q9 2 17-2-1 8-8.5 8T24 49z" fill={WHITE} strokeWidth={1.6} />
      <Line d="M29.5 50v4.5m5.5-5v5" width={1.1} />
      <Nose y={41} />
      <Shine d="M18.5 19.7q2.5-2 6-2.7" />
    </Toy>
  );
}

/** A crab. */
export function Pinch(): ReactNode {
  const shell = '#ff4a3d';
  return (
    <Toy>
      <Pair>
        <Tube
          d="M14 47q-7 0-9.5 6M18 53q-5 2-6 7M15 39q-6-4-5-14M26 33l-1.5-13"
          colour={shell}
          width={2.6}
        />
        <path d="M6 4C-1 12 1 27 10 27c8 0 10-13 5-22L10 17z" fill={shell} />
      </Pair>
      <Shape d="M32 29c14 0 23 6 23 15s-10 16-23 16S9 53 9 44s9-15 23-15z" fill={shell}>
        <path d="M12 51q20 6 40 0c-4 6-11 9-20 9s-16-3-20-9" fill="#ffc9a8" />
      </Shape>
      <Pair>
        <circle cx={24.8} cy={20} r={6.4} fill={shell} />
      </Pair>
      <SlyEyes x={24.8} y={20.5} r={5.6} />
      <Cheeks x={16.5} y={44} r={3} fill="#ff9484" />
      <path d="M22 42q11 2 21-3-1 11-11 11-8 0-10-8z" fill={WHITE} strokeWidth={1.7} />
      <Line d="M28.5 43v6m7-7v7" width={1.1} />
      <Shine d="M15 38q2-2.5 5.5-3.7" />
    </Toy>
  );
}

/** An octopus. */
export function Inky(): ReactNode {
  const skin = '#e455d2';
  const shade = '#b335b0';
  return (
    <Toy>
      <Pair>
        <Tube d="M19 41C12 51 3 47 6 39" colour={shade} width={5} />
        <Tube d="M22 44c-1 11-8 15-13 12" colour={skin} width={5.5} />
        <Tube d="M28 46q1 10-4 13" colour={skin} width={5.5} />
      </Pair>
      <path
        d="M18 46c-5-5-8-12-8-21C10 11 20 3 32 3s22 8 22 22c0 9-3 16-8 21l-5 3H23z"
        fill={skin}
        stroke="none"
      />
      <Line d="M18 46c-5-5-8-12-8-21C10 11 20 3 32 3s22 8 22 22c0 9-3 16-8 21" width={2} />
      <g fill={shade} stroke="none">
        <circle cx={41} cy={12} r={3.2} />
        <circle cx={47} cy={18.5} r={2} />
        <circle cx={34} cy={9} r={1.6} />
      </g>
      <SlyEyes x={22.5} y={28} r={6} />
      <path d="M33 42q1 5 4.5 4T39 40" fill="#ffb9cb" strokeWidth={1.4} />
      <Line d="M25.5 39.5q8 5 15-1" />
      <Shine d="M15.5 19q2-8 9-10.5" />
    </Toy>
  );
}

// The gaps at the sides are for the fins.
const SPINE_ANGLES = [-66, -44, -22, 0, 22, 44, 66, 136, 158, 180, 202, 224];

/** A pufferfish. */
export function Boom(): ReactNode {
  return (
    <Toy>
      {SPINE_ANGLES.map((angle) => (
        <path
          key={angle}
          d="m28.5 10 3.5-7.5 3.5 7.5z"
          transform={`rotate(${angle} 32 32)`}
          fill={CREAM}
          strokeWidth={1.7}
        />
      ))}
      <Pair>
        <path d="M12 33 3 27q-3 9 2 18l9-5z" fill="#ff8a34" />
        <Line d="m4.5 33.5 5 1.5m-4 4.5 4-1" width={1.1} />
      </Pair>
      <Shape d="M32 9a23 23 0 0 1 0 46 23 23 0 0 1 0-46z" fill="#cfe636">
        <path d="M9.3 35q22.7-4 45.4 0a23 23 0 0 1-45.4 0" fill="#fffbdc" />
        <Line d="m30 16 2-2.5 2 2.5m5 2 2-2.5 2 2.5" colour="#7da016" width={1.5} />
      </Shape>
      <SlyEyes x={22} y={27} r={6} />
      <Cheeks x={18.5} y={40} r={4.4} />

      <Line d="M25.5 40q7 6 13.5-1.5m-2-1.5 3.5 2.5" width={2} />
      <Shine d="M18.5 18q2.5-3 6.5-4.2" />
    </Toy>
  );
}
