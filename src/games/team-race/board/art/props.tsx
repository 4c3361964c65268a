// The toys that stand about, on the box's lid and on the board.
import type { ReactNode } from 'react';
import { CREAM, GOLD, INK, Line, Shine, Toy, WHITE } from './mascots/parts.tsx';

/** The dark squares of a chequered flag, each 1 by 1. */
export function chequers(columns: number, rows: number): string {
  return Array.from({ length: columns * rows }, (_, index) => {
    const [x, y] = [index % columns, Math.floor(index / columns)];
    return (x + y) % 2 === 0 ? `M${x} ${y}h1v1h-1z` : '';
  }).join('');
}

/** Stands on the origin. */
export function Tree(): ReactNode {
  return (
    <Toy>
      <path d="M-4-18h8V0h-8z" fill="#b06d3c" />
      <circle cy={-32} r={19} fill="#149a5c" />
      <Shine d="M-12-35q2-8 10-10" />
    </Toy>
  );
}

/** Stands on the origin. */
export function Flag(): ReactNode {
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
export function Kart({ colour, children }: { colour: string; children: ReactNode }): ReactNode {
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

export function Cloud(): ReactNode {
  return (
    <path
      d="M0 0a14 14 0 0 1 6-27 22 22 0 0 1 41-5 16 16 0 0 1 22 12A10 10 0 0 1 68 0z"
      fill="#dff1ff"
    />
  );
}

/** Stands on the origin. */
export function Trophy(): ReactNode {
  return (
    <Toy>
      <Line d="M-15-48h-9q-1 17 14 19m25-19h9q1 17-14 19" width={7} />
      <Line d="M-15-48h-9q-1 17 14 19m25-19h9q1 17-14 19" colour={GOLD} width={3.4} />
      <path d="M-4-24h8l3 15H-7z" fill="#f0a818" />
      <path d="M-17-54h34q0 31-17 33-17-2-17-33z" fill={GOLD} />
      <rect x={-15} y={-10} width={30} height={10} rx={3} fill="#b06d3c" />
      <path
        d="m0-47 2.6 5.4 5.9.8-4.3 4.1 1 5.9L0-33.6l-5.2 2.8 1-5.9-4.3-4.1 5.9-.8z"
        fill={WHITE}
        stroke="none"
      />
    </Toy>
  );
}
