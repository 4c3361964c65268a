import type { ReactNode } from 'react';
import {
  Cheeks,
  GOLD,
  Laugh,
  Line,
  Nose,
  Pair,
  PINK,
  Pupil,
  RED,
  Shape,
  Shine,
  Toy,
  Tube,
  WHITE,
} from './parts.tsx';

/** A lucky cat, with a paw raised. */
export function Seven(): ReactNode {
  const fur = '#fffaf0';
  return (
    <Toy>
      <Pair>
        <Shape d="M8 25Q5 13 9 4q11 2 18 10z" fill={fur}>
          <path d="M11 20q-1.5-6 .5-11 6 2 10 6" fill={RED} />
        </Shape>
      </Pair>
      <Shape d="M32 11c16 0 27 9 27 23S48 54 32 54 5 48 5 34s11-23 27-23z" fill={fur}>
        <path d="M34 11c11 .5 19 5 23 14-11 3-22-2-23-14" fill="#ffa32e" />
        <path d="M23 12c0 7-7 11-15 11q5-9 15-11" fill="#565d88" />
      </Shape>
      <Tube d="M16 51q16 8 32 0" colour={RED} width={3.5} />
      <circle cx={32} cy={56.5} r={5.5} fill={GOLD} />
      <Line d="M32 57.5V61" />
      <Pupil x={21} y={31} r={3.8} />
      <Line d="m46 28-6.5 3.5 7 2" width={2.3} />
      <Cheeks x={17} y={39.5} r={3.2} />
      <Laugh y={41.5} width={9} depth={7} />
      <Line d="M25.5 39.5q3.5 4 6.5 0 3 4 6.5 0M10 35l-8-1.5M10 39l-7.5 2" width={1.5} />
      <Nose y={35.5} r={2.3} fill={PINK} />
      <path d="M48 56V44c-2-11 15-12 14-1l-1 10q-3 8-13 3z" fill={fur} />
      <path d="M51.5 47q3.5-6 7 0-3.5 2.5-7 0" fill="#ff7391" stroke="none" />
      <Line d="M51.5 41.5h0m3.3-1.7h0m3.5 1.7h0" colour="#ff7391" width={2.6} />
      <Shine d="M39 15.5q4 .5 7 2.2" />
    </Toy>
  );
}

/** A pigeon, with the post in his beak. */
export function Homer(): ReactNode {
  const feathers = '#8fa3e8';
  return (
    <Toy>
      <path d="M28 12q-7-3-6-8 5 0 8 4 0-6 5-6 2 3 1 7 4-4 8-2-1 5-8 6z" fill={feathers} />
      <Shape
        d="M32 10c13 0 19 9 19 21 0 9 4 16 5 24q-3 5-8 3-3 5-8 3-8 3-16 0-5 2-8-3-5 2-8-3c1-8 5-15 5-24 0-12 6-21 19-21z"
        fill={feathers}
      >
        <path
          d="M11.5 42q20.5 9 41 0L56 55q-3 5-8 3-3 5-8 3-8 3-16 0-5 2-8-3-5 2-8-3z"
          fill="#a55be0"
        />
        <path
          d="M11.5 42q20.5 9 41 0l2 7q-4 5-9 3-6 6-13.5 2-7.5 4-13.5-2-5 2-9-3z"
          fill="#22d3a0"
        />
      </Shape>
      <circle cx={20} cy={27} r={9} fill={WHITE} />
      <circle cx={44} cy={27.5} r={7.2} fill={WHITE} />
      <Pupil x={17.5} y={28.5} r={3.4} />
      <Pupil x={46} y={25.5} r={2.9} />
      <g transform="rotate(-16 44 48)" strokeWidth={1.6}>
        <rect x={34} y={41} width={23} height={15} rx={1.5} fill={WHITE} />
        <Line d="m35 42 10.5 8L56 42" width={1.3} />
        <circle cx={45.5} cy={50} r={2.6} fill={RED} stroke="none" />
      </g>
      <path d="M25 38q7-8 14 0-2 7-7 11-5-4-7-11z" fill="#ffa32e" strokeWidth={1.7} />
      <path d="M28 36q0-5 4-3 4-2 4 3z" fill={WHITE} strokeWidth={1.3} />
      <Shine d="M24 15.5q3-1.7 6-1.8" />
    </Toy>
  );
}

/** A monkey. */
export function Mango(): ReactNode {
  const fur = '#d9602b';
  const face = '#ffdc8f';
  return (
    <Toy>
      <Pair>
        <circle cx={10} cy={35} r={8} fill={fur} />
        <circle cx={9.5} cy={35} r={4.3} fill={face} stroke="none" />
      </Pair>
      <path d="M32 12C31 4 39 0 48 4c-2 7-9 10-16 8z" fill="#62cc3e" />
      <Line d="M32 12q0-5-3-7" width={2.4} />
      <Shape d="M32 11c13 0 22 10 22 25s-8 24-22 24-22-9-22-24 9-25 22-25z" fill={fur}>
        <path
          d="M32 24c6-9 19-4 17 8q-.5 4-3 6c7 7 3 20-14 20S11 45 18 38q-2.5-2-3-6c-2-12 11-17 17-8"
          fill={face}
        />
      </Shape>
      <circle cx={24} cy={30.5} r={5.5} fill={WHITE} strokeWidth={1.4} />
      <circle cx={40} cy={30.5} r={5.5} fill={WHITE} strokeWidth={1.4} />
      <Pupil x={26} y={31} r={2.8} />
      <Pupil x={38} y={30} r={2.8} />
      <Line d="m29.5 39 .5.8m4.5-.8-.5.8" />
      <Laugh y={43.5} width={23} depth={10} />
      <path d="M28 49q5-2.5 10-.5l1.5 7c1 8-10 9-10.5 1.5z" fill="#ff7391" strokeWidth={1.6} />
      <Line d="m33.3 51 .7 5" width={1.2} />
      <Shine d="M19 19.5q3-3.5 7.5-4.5" />
    </Toy>
  );
}
