import type { ReactNode } from 'react';
import {
  Cheeks,
  CREAM,
  Eyes,
  GOLD,
  INK,
  Laugh,
  Line,
  Nose,
  Pair,
  RED,
  Shape,
  Shine,
  Toy,
  Tube,
  WHITE,
} from './parts.tsx';

/** An elephant. */
export function Nudge(): ReactNode {
  const skin = '#7cc2ff';
  return (
    <Toy>
      <Pair>
        <Shape d="M23 15C14 3 2 9 2 24c0 13 5 24 18 20z" fill="#5ba6f2">
          <path d="M19 19C13 10 6 15 6 25c0 8 4 16 11 14" fill="#ffb9cb" />
        </Shape>
      </Pair>
      <Line d="M32 10V5m0 5-4-4m4 4 4-4" />
      <path d="M32 10c12 0 19 9 19 21s-7 20-19 20-19-8-19-20 7-21 19-21z" fill={skin} />
      <Cheeks x={19.5} y={37} r={3.2} />
      <Pair>
        <path d="M22 43q-3 5-2 9 6-1 8-7z" fill={WHITE} strokeWidth={1.6} />
      </Pair>
      <path
        d="M26.5 36v13c0 9 6 13 14 13 7 0 12-4 13-11q-3-3-7-2c-1 3-2 4-5 4s-4-2-4-5V36"
        fill={skin}
      />
      <Line d="M30 40.5q2 1 4 0M30 45q2 1 4 0M20 22q2.5-2 5-1m19 1q-2.5-2-5-1" width={1.3} />
      <Eyes x={23} y={29} r={3.3} />
      <Shine d="M22 17q3-2.7 7-3.2" />
    </Toy>
  );
}

/** A dog. */
export function Buddy(): ReactNode {
  const patch = '#b8622d';
  return (
    <Toy>
      <path d="M14 49h36l-3 9q-15 7-30 0z" fill="#2f8bff" />
      <Shape d="M32 7c13 0 20 8 21 24 1 16-8 24-21 24s-22-8-21-24C12 15 19 7 32 7z" fill="#ffe2ae">
        <ellipse cx={41} cy={27} rx={8} ry={9} fill="#e89a4e" />
        <ellipse cx={32} cy={43} rx={13.5} ry={10.5} fill={WHITE} />
      </Shape>
      <Pair>
        <path d="M21 9C10 5 2 18 2 33c0 9 8 11 11 4 3-8 2-19 8-28z" fill={patch} />
      </Pair>
      <Eyes x={23.5} y={28} r={3.6} />
      <path d="M27 45v6a5 5.5 0 0 0 10 0v-6l-5-2z" fill="#ff7391" strokeWidth={1.7} />
      <Line d="M22.5 42c2 5 8 4 9.5 0 1.5 4 7.5 5 9.5 0M32 38v12M21 20.5q2-2 4.5-1.5M43 20.5q-2-2-4.5-1.5" />
      <Nose y={34.5} r={4.6} />
      <Shine d="M6.5 24q1.5-7 6-10" />
    </Toy>
  );
}

/** A koala, asleep. */
export function Snooze(): ReactNode {
  const fur = '#b9bcd6';
  return (
    <Toy>
      <Pair>
        <Shape d="M22 22C18 11 4 12 3 22q-2 3 0 6-1 4 2 6 1 5 9 6z" fill={fur}>
          <circle cx={12.5} cy={27} r={6.3} fill="#fbe6f0" />
        </Shape>
      </Pair>
      <path d="M32 17c14 0 23 11 23 24S45 61 32 61 9 54 9 41s9-24 23-24z" fill={fur} />
      <Shape d="M18 22C20 10 27 3 36 3c8 0 14 3 17 8l-9 1 3 10z" fill="#5560e0">
        <path d="m33 8 1.3 2.7 3 .4-2.2 2.1.5 3-2.6-1.4-2.6 1.4.5-3-2.2-2.1 3-.4z" fill={GOLD} />
      </Shape>
      <circle cx={53} cy={10} r={4.3} fill={GOLD} />
      <Tube d="M18 23.5q14-6 28 0" colour={WHITE} width={3.5} />
      <Pair>
        <Line d="M15.5 38q4 4.5 8 0" width={2.2} />
      </Pair>
      <Cheeks x={17.5} y={47} />
      <path d="M32 33c4 0 6 6 6 11q0 5-6 5t-6-5c0-5 2-11 6-11z" fill="#414873" />
      <ellipse cx={32} cy={54.5} rx={2.6} ry={2.2} fill="#ff7391" strokeWidth={1.5} />
      <Shine d="m30.5 37-1 3.5" />
    </Toy>
  );
}

/** A bee. */
export function Honey(): ReactNode {
  return (
    <Toy>
      <Pair>
        <path d="M14 42C3 47-1 35 8 32-2 25 2 11 11 16q6 4 8 10z" fill="#d5f3ff" />
        <Line d="M27 17q0-8-6-10" width={2.2} />
        <circle cx={19.5} cy={6} r={3.6} fill="#ff7391" />
      </Pair>
      <Shape d="M32 15a23 23 0 0 1 0 46 23 23 0 0 1 0-46z" fill={GOLD}>
        <path
          d="M19 19q13-3 26 0l6 6q-19-5-38 0zM13.5 51.5q18.5 5 37 0L45 57q-13 2-26 0z"
          fill={INK}
        />
      </Shape>
      <Eyes x={22.5} y={35} r={4} />
      <Pair>
        <Line d="m19.5 32-2.5-1.7" width={1.5} />
      </Pair>
      <Cheeks x={16.5} y={43} fill="#ff946b" />
      <Laugh y={42} width={11} depth={7} />
      <Shine d="M12.5 34q.3-3 1.8-5.5" />
    </Toy>
  );
}

/** A bear. */
export function Heave(): ReactNode {
  const fur = '#b06d3c';
  const muzzle = '#f8d5a3';
  return (
    <Toy>
      <Pair>
        <circle cx={12.5} cy={15} r={9} fill={fur} />
        <circle cx={13} cy={15.5} r={4.6} fill={muzzle} stroke="none" />
      </Pair>
      <Shape
        d="M27 11q2-4 6-5l-.5 4 5-2-.5 3c13 2 20 11 21 24l3 6-3 1c-1 13-12 18-26 18S7 55 6 42l-3-1 3-6c1-13 8-22 21-24z"
        fill={fur}
      >
        <ellipse cx={32} cy={45} rx={13} ry={11} fill={muzzle} />
      </Shape>
      <Eyes x={21} y={32} r={3.4} />
      <Pair>
        <Line d="M17 25.5q3-3 7-2" width={2.4} />
      </Pair>
      <Cheeks x={13.5} y={41} fill="#ee8b73" />
      <Nose y={37.5} r={4.8} />
      <Line d="M32 42v4.5m-7.5 0q7.5 8.5 15 0" width={1.9} />
      <Line d="M32 46v4.5" width={1.9} />
      <Shine d="M19 18.5q3-2.5 7-3.3" />
    </Toy>
  );
}

/** A frog. */
export function Hopper(): ReactNode {
  return (
    <Toy>
      <Shape
        d="M8 27C2 5 28 1 29.5 18h5C36 1 62 5 56 27c4 4 6 8 6 13 0 12-14 17-30 17S2 52 2 40c0-5 2-9 6-13z"
        fill="#62cc3e"
      >
        <path d="M5 48q27-7 54 0c-5 7-16 9-27 9S10 55 5 48" fill="#e2f7a6" />
      </Shape>
      <Pair>
        <circle cx={18} cy={19.5} r={7} fill={WHITE} strokeWidth={1.4} />
        <Line d="M29 31v.8" />
      </Pair>
      <Eyes x={18.7} y={19.7} r={3.9} />
      <Cheeks x={10.5} y={38} r={4.2} />
      <Laugh y={38} width={26} depth={11.5} />
      <Line d="M16.5 36q15.5 5.5 31 0" />
      <Pair>
        <path d="m32 57-9-4q-2 4.5 0 9z" fill={RED} strokeWidth={1.7} />
      </Pair>
      <circle cx={32} cy={57.3} r={2.6} fill={CREAM} strokeWidth={1.7} />
      <Shine d="M7 33q1-2 3-3.5" />
    </Toy>
  );
}
