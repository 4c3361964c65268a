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
  PINK,
  RED,
  Shape,
  Shine,
  Toy,
  Tube,
  WHITE,
} from './parts.tsx';

/** A gecko. */
export function Grip(): ReactNode {
  const skin = '#22d3b8';
  const spots = '#ff8a34';
  return (
    <Toy>
      <path d="M23 17q-2-7 1-9l4 3q1-7 4-8 3 1 4 8l4-3q3 2 1 9z" fill={spots} />
      <Shape d="M32 13c14 0 24 9 25 24 0 13-14 23-25 23S7 50 7 37c1-15 11-24 25-24z" fill={skin}>
        <path d="M9 44q23 12 46 0c-4 9-14 16-23 16s-19-7-23-16" fill="#d8fbc4" />
        <circle cx={32} cy={20} r={2.6} fill={spots} />
        <circle cx={32} cy={27} r={1.8} fill={spots} />
        <circle cx={32} cy={32} r={1.1} fill={spots} />
      </Shape>
      <Pair>
        <circle cx={13.5} cy={27} r={11.5} fill={skin} />
        <circle cx={14} cy={27.5} r={7.6} fill="#ffe765" strokeWidth={1.4} />
        <Line d="m28.5 39.5.4.8" />
      </Pair>
      <Eyes x={15} y={27.5} r={4.4} />
      <Laugh y={46} width={22} depth={10} />
      <Line d="M14 43q18 8 36 0" />
      <Shine d="M5.5 23q2-4 6-4.7" />
    </Toy>
  );
}

/** A hare. */
export function Dash(): ReactNode {
  const fur = '#ffc4d6';
  const innerEar = '#ff6f9c';
  return (
    <Toy>
      <Shape d="M19 30C10 20 9 3 16 2c8-1 14 14 13 26z" fill={fur}>
        <path d="M21 24C16 18 14 8 17 7s8 9 7 17" fill={innerEar} />
      </Shape>
      <Shape d="M35 28C34 16 39 3 47 3c7 0 6 15-2 27z" fill={fur}>
        <path d="M40 24c-1-7 3-16 6-16s1 10-3 16" fill={innerEar} />
      </Shape>
      <path d="M43 5c7-7 19 3 18 13-7 1-15-5-18-13z" fill={fur} />
      <Shape
        d="M32 22c13 0 20 8 21 18l4 4-3 2 2 4-4 1c-4 8-12 11-20 11s-16-3-20-11l-4-1 2-4-3-2 4-4c1-10 8-18 21-18z"
        fill={fur}
      >
        <ellipse cx={32} cy={53} rx={12} ry={8.5} fill={WHITE} />
      </Shape>
      <Tube d="M14 31q18-7 36 0" colour={RED} width={2.4} />
      <Pair>
        <ellipse cx={24.5} cy={27.5} rx={6.5} ry={5.2} fill="#6fdcff" />
      </Pair>
      <Shine d="m22 28 2-2.5m13 2.5 2-2.5" />
      <Eyes x={22.5} y={41.5} r={3.7} />
      <Cheeks x={16.5} y={48.5} r={3.2} fill="#ff8fb1" />
      <path d="M28.5 52.5V58h7v-5.5L32 50z" fill={WHITE} strokeWidth={1.4} />
      <Line d="M24.5 50.5q4 4.5 7.5-.5 3.5 5 7.5.5M32 47v7" />
      <Nose y={45} r={2.8} fill={innerEar} />
    </Toy>
  );
}

/** An owl. */
export function Digit(): ReactNode {
  return (
    <Toy>
      <Shape
        d="M32 12q8 0 13 1 7-3 13-9 2 9-3 17c3 5 4 10 4 16 0 15-12 24-27 24S5 52 5 37c0-6 1-11 4-16Q4 13 6 4q6 6 13 9 5-1 13-1z"
        fill="#9061f0"
      >
        <path d="M15 56q2-12 17-12t17 12q-7 5-17 5t-17-5" fill="#d9c6ff" />
        <Line d="M23 53q2 3 4 0m3 2.5q2 3 4 0m3-2.5q2 3 4 0" colour="#9061f0" width={1.5} />
        <Pair>
          <path d="M7 7q7 9 17 9 6 2 8 9-6-6-13-6Q8 18 7 7" fill="#6238c4" />
        </Pair>
      </Shape>
      <Pair>
        <circle cx={20.5} cy={33.5} r={11.5} fill={GOLD} />
        <circle cx={20.5} cy={33.5} r={8.3} fill={WHITE} strokeWidth={1.2} />
      </Pair>
      <Eyes x={21.5} y={33.5} r={4.7} />
      <path d="M27.5 42q4.5-5 9 0-1 5-4.5 8-3.5-3-4.5-8z" fill="#ff8a34" strokeWidth={1.7} />
      <Shine d="M27 15.7q3-.4 6-.2" />
    </Toy>
  );
}

/** A panda. */
export function Bumper(): ReactNode {
  const black = '#363e66';
  return (
    <Toy>
      <Pair>
        <circle cx={13.5} cy={14} r={9.5} fill={black} />
      </Pair>
      <path d="M53 27q5-6 9-4 0 5-6 6 6 2 6 8-6 0-9-10z" fill={RED} strokeWidth={1.7} />
      <Shape d="M32 10c16 0 26 13 26 28S47 60 32 60 6 53 6 38s10-28 26-28z" fill={WHITE}>
        <path d="M7 45q9 11 25 11t25-11c-3 11-13 15-25 15S10 56 7 45" fill="#dfe5f7" />
        <Pair>
          <ellipse cx={20.5} cy={37} rx={7} ry={8.8} transform="rotate(28 20.5 37)" fill={black} />
          <circle cx={21.5} cy={36.5} r={4.3} fill={WHITE} />
        </Pair>
      </Shape>
      <path d="M12 19.5q20-5 40 0l4 8q-24-6-48 0z" fill={RED} />
      <Eyes x={22} y={36.5} r={2.8} />
      <Cheeks x={15} y={48.5} r={3.2} />
      <Nose y={42} />
      <Laugh y={48.5} width={13} depth={7.5} />
      <Shine d="M15.5 22q4-1 8-1.4" />
    </Toy>
  );
}

/** A zebra. */
export function Zip(): ReactNode {
  const mane = '#2f8bff';
  return (
    <Toy>
      <Pair>
        <Shape d="M18 23C9 22 5 15 6 7c8 0 15 5 17 11z" fill={WHITE}>
          <path d="M17 20q-6-2-7-9 7 2 9 7" fill={PINK} />
        </Shape>
      </Pair>
      <Shape
        d="M32 11c13 0 20 8 20 20 0 8-3 13-5 19H17c-2-6-5-11-5-19 0-12 7-20 20-20z"
        fill={WHITE}
      >
        <Pair>
          <path
            d="m18 15.5 10 7.5-13.5-2.5zM13 24l8 2.5-9 2.5zM12 33l5.5 2.5-4.5 2.5zM14 41l8-.5-6 5z"
            fill={INK}
          />
        </Pair>
        <path d="M27 25.5h10L32 29z" fill={INK} />
      </Shape>
      <path d="m25 14-2-9 5 2 4-5 4 5 5-2-2 9-7 8z" fill={mane} />
      <Eyes x={24} y={33} r={3.8} />
      <path d="M32 40c11 0 18 4 18 11s-8 11-18 11-18-4-18-11 7-11 18-11z" fill="#a3abd6" />
      <Pair>
        <ellipse cx={26} cy={46} rx={1.6} ry={2} fill={INK} stroke="none" />
      </Pair>
      <path d="M22 51.5q10 2 20 0-2 7-10 7t-10-7z" fill={WHITE} strokeWidth={1.6} />
      <Line d="M29 52.5v3m6-3v3" width={1.1} />
      <Shine d="M17.7 49q.6-2.5 3-3.8" />
    </Toy>
  );
}

/** A hamster. */
export function Pouch(): ReactNode {
  const fur = '#ffb13d';
  return (
    <Toy>
      <Pair>
        <circle cx={16} cy={13.5} r={7.5} fill={fur} />
        <circle cx={16.5} cy={14} r={4} fill={PINK} stroke="none" />
      </Pair>
      <Shape
        d="M32 10c12 0 20 8 21 20 6 3 9 8 9 14 0 12-14 16-30 16S2 56 2 44c0-6 3-11 9-14 1-12 9-20 21-20z"
        fill={fur}
      >
        <path
          d="M2 44c3-10 16-11 23-7q4-5 7-19 3 14 7 19c7-4 20-3 23 7 0 12-14 16-30 16S2 56 2 44"
          fill={CREAM}
        />
      </Shape>
      <Eyes x={22} y={29} r={3.8} />
      <Cheeks x={13} y={45} r={5.5} />
      <path d="M29 43.5V49h6v-5.5L32 41z" fill={WHITE} strokeWidth={1.4} />
      <Line d="M25 41.5q3.5 4.5 7-.5 3.5 5 7 .5M32 38v7" width={1.5} />
      <Nose y={35.5} r={2.6} fill="#ff6f9c" />
      <Pair>
        <ellipse cx={23.5} cy={58.5} rx={4.5} ry={3.5} fill={PINK} strokeWidth={1.7} />
      </Pair>
      <Shine d="M17.5 22q2.5-5 8-7" />
    </Toy>
  );
}
