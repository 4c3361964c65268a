import type { ReactNode } from 'react';
import { BRASS, CREAM, INK } from './palette.ts';

const SHELL = [-66, -44, -22, 66, 44, 22, 0];
const STRIPES = 'M14 100l2-22m5 22 1-27m6 27V82m58 18-2-22m-5 22-1-27m-6 27V82';

/** In a shell-backed chair, with his face in the shadow of his hat. Spans 100 by 100. */
export function BossArt(): ReactNode {
  return (
    <g stroke={INK} strokeWidth={1.1} strokeLinejoin="round" strokeLinecap="round">
      {SHELL.map((angle) => (
        <path
          key={angle}
          d={`M0 0-13-${62 - Math.abs(angle) / 2.6}a13.5 15 0 0 1 26 0z`}
          transform={`translate(50 80) rotate(${angle})`}
          fill={angle % 44 ? '#6a1a28' : '#8a2433'}
          stroke={BRASS}
          strokeWidth={0.9}
        />
      ))}
      <path d="m5 100 3-18q2-10 18-14l12-5h24l12 5q16 4 18 14l3 18z" fill="#242840" />
      <path d={STRIPES} stroke="#596188" strokeWidth={0.6} />
      <path d="m38 64 12 5 12-5-12 35z" fill={CREAM} />
      <path d="M47.5 71h5l-.8 4 2.3 12-4 11-4-11 2.3-12z" fill="#b3202e" />
      <path d="m37 62 13 38-21-17 4-5-8-4zm26 0-13 38 21-17-4-5 8-4z" fill="#343a5c" />
      <path d="m67 80 2 7" stroke="#3f8a5a" strokeWidth={1.4} />
      <circle cx={66.5} cy={77.5} r={3.6} fill="#e0394a" />
      <path d="M65 77.5q1.5-2.5 3 0-1 2-2 .5" fill="none" strokeWidth={0.5} />
      <path d="M34 36h32q1 8 2.5 16Q69 69 50 70 31 69 31.5 52 33 44 34 36z" fill="#d9a27c" />
      <path d="M34 36h32l2 14q-18-4-36 0z" fill={INK} opacity={0.86} stroke="none" />
      <path d="m38.5 43 8 2q-6.5 3-8-2zm23 0-8 2q6.5 3 8-2z" fill="#ffe9a8" stroke="none" />
      <path
        d="M46 52.5q4 3 8 0M42 59q8-2.5 16-.5M44 65q6 2.5 12 0M39 54q-2 4-1 7m23-7q2 4 1 7"
        fill="none"
        strokeWidth={0.9}
      />
      <path d="m54 57 17 3.5-.8 3.7L53.5 60z" fill="#6b4226" />
      <path d="m58.5 58.4-.6 2.4" stroke={BRASS} strokeWidth={1.6} />
      <path d="m71.3 61-.6 2.8" stroke="#ff7a3c" strokeWidth={2} />
      <path d="M74 59q7-5 3-11t4-12" fill="none" stroke={CREAM} strokeWidth={1.6} opacity={0.4} />
      <path d="m32 34 2.5-14q1.5-6 8-6l7.5 2.5 7.5-2.5q6.5 0 8 6L68 34z" fill="#f3e7cb" />
      <path
        d="m50 16.5 7.5-2.5q6.5 0 8 6L68 34H57q0-11-7-17.5z"
        fill={INK}
        opacity={0.15}
        stroke="none"
      />
      <path d="M33.2 27q16.8 3 33.6 0l1.2 7H32z" fill={INK} />
      <path d="M20 31q6 2 12 2 18 2.5 36 0 6 0 12-2-2 10-30 10T20 31z" fill="#f3e7cb" />
    </g>
  );
}

export function Boss(): ReactNode {
  return (
    <svg className="gd-boss" viewBox="0 0 100 100" aria-hidden>
      <BossArt />
    </svg>
  );
}
