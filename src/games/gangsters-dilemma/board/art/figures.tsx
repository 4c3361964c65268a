import type { ReactNode } from 'react';
import { BRASS, INK } from './palette.ts';

export const STAR = 'm0-10 2.7 6.8 7.3.4-5.7 4.6L6.2 9 0 5l-6.2 4 1.9-7.2L-10-2.8l7.3-.4z';

/** A sedan that faces left. Spans 90 by 44. */
export function PoliceCarArt(): ReactNode {
  return (
    <g stroke={INK} strokeWidth={1.2} strokeLinejoin="round">
      <circle
        className="gd-beacon"
        cx={54}
        cy={5}
        r={13}
        fill="#ff4b4b"
        opacity={0.3}
        stroke="none"
      />
      <path d="M50 8q0-7 4-7t4 7z" fill="#ff5a52" />
      <circle cx={84} cy={24} r={5.5} fill="#1b2033" stroke="#8794b5" />
      <path d="M9 21q0-3 3-3h19l4-10h42q4 0 4.5 5L83 35H9z" fill="#27396b" stroke="#9db0dd" />
      <path d="m38 11-2.5 8H48v-8zm13 0v8h11v-8zm14 0v8h12l-.5-8z" fill="#cfe4ff" stroke="none" />
      <path d="M36 21.5h26V34H36z" fill="#f4efe2" stroke="none" />
      <path d={STAR} transform="translate(49 27.7) scale(.52)" fill="#b9852a" stroke="none" />
      <path d="M14 22v6m4-6v4m4-4v4m4-4v5" stroke="#9db0dd" strokeWidth={0.8} />
      <path
        d="M3 35q2-10 15-10 10 0 17 10h24q3-10 12-10t14 10v2H3z"
        fill="#121830"
        stroke="#9db0dd"
      />
      <circle cx={7} cy={21.5} r={3.2} fill="#fff3bd" stroke={BRASS} />
      {[18, 71].map((x) => (
        <g key={x}>
          <circle cx={x} cy={36} r={7.4} fill={INK} />
          <circle cx={x} cy={36} r={4.4} fill="#27396b" stroke="#f4efe2" strokeWidth={1.8} />
        </g>
      ))}
    </g>
  );
}

export function PoliceCar(): ReactNode {
  return (
    <svg className="gd-car" viewBox="0 0 90 44" aria-hidden>
      <PoliceCarArt />
    </svg>
  );
}

export function Badge(): ReactNode {
  return (
    <svg className="gd-badge" viewBox="-12 -12 24 24" aria-hidden>
      <path
        d="M0-11.3q4.5 3 10 2V1q0 7-10 10.3Q-10 8-10 1V-9.3q5.5 1 10-2z"
        fill="#2f4fa8"
        stroke={BRASS}
        strokeWidth={1.4}
      />
      <path d={STAR} transform="scale(.68)" fill="#ffe29a" />
    </svg>
  );
}

export function Handcuffs(): ReactNode {
  return (
    <svg className="gd-badge" viewBox="0 0 24 24" aria-hidden>
      <g fill="none" stroke="currentColor" strokeWidth={2} strokeLinecap="round">
        <circle cx={6} cy={16} r={4.5} />
        <circle cx={18} cy={16} r={4.5} />
        <path d="M6 10V9m12 1V9" strokeWidth={4} />
        <path d="M7 6q5-5 10 0" strokeDasharray="1.5 2.6" />
      </g>
    </svg>
  );
}
