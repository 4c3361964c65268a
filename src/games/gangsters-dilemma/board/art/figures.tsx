import type { ReactNode } from 'react';
import { pawnShape, pawnStyle } from '../../../../ui/Pawn.tsx';

const INK = '#0b0e18';
const BRASS = '#e6bb66';

const STAR = 'm0-10 2.7 6.8 7.3.4-5.7 4.6L6.2 9 0 5l-6.2 4 1.9-7.2L-10-2.8l7.3-.4z';

/** Head and shoulders, in a player's colour and with their shape on the lapel. Spans 60 by 66. */
export function GangsterArt({ pawn }: { pawn: number }): ReactNode {
  return (
    <g style={pawnStyle(pawn)} stroke={INK} strokeWidth={1.6} strokeLinejoin="round">
      <path d="M4 66V55q0-9 14-13h24q14 4 14 13v11z" fill="var(--player)" />
      <path d="M18 21h24v11q0 12-12 14-12-2-12-14z" fill="#d9b28c" />
      <path d="M18 21h24v11.5H18z" fill={INK} opacity={0.82} />
      <path
        d="m21.5 27.5 6.5 1.7q-5 3-6.5-1.7m17 0L32 29.2q5 3 6.5-1.7"
        fill="#fff6dc"
        stroke="none"
      />
      <path d="M26.5 39.3q4 1 7.5-.8" fill="none" strokeLinecap="round" strokeWidth={1.3} />
      <path d="m25 45 5 1.5 5-1.5-5 19z" fill="#fdf3dc" strokeWidth={1} />
      <path d="m28.3 47h3.4l.8 9L30 64l-2.5-8z" fill={INK} stroke="none" />
      <path
        d="m17 35 8 9 5 20-12-11 2-4-7-4zm26 0-8 9-5 20 12-11-2-4 7-4z"
        fill="var(--player)"
        strokeWidth={1.3}
      />
      <g transform="rotate(-5 30 22)">
        <path d="M16 21 18.5 9q1.5-5 7-5l6 1.8L37 5q4 .5 5 5l2 11z" fill="var(--player)" />
        <path d="M17 15.5q13 2.5 26 0l1 5.5H16z" fill={INK} />
        <path
          d="M7 21.5q5-2.5 10-1.5 13 2 26 0 6-1.5 10 .5-4 6-23 6-18 0-23-5z"
          fill="var(--player)"
        />
      </g>
      <path
        d={pawnShape(pawn)}
        transform="translate(47 58) scale(.55)"
        fill="var(--player-ink)"
        stroke="none"
      />
    </g>
  );
}

export function Gangster({ pawn }: { pawn: number }): ReactNode {
  return (
    <svg className="gd-gangster" viewBox="0 0 60 66" aria-hidden>
      <GangsterArt pawn={pawn} />
    </svg>
  );
}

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
      <g fill="none" stroke="#e8ecf6" strokeWidth={2} strokeLinecap="round">
        <circle cx={6} cy={16} r={4.5} />
        <circle cx={18} cy={16} r={4.5} />
        <path d="M6 10V9m12 1V9" strokeWidth={4} />
        <path d="M7 6q5-5 10 0" strokeDasharray="1.5 2.6" />
      </g>
    </svg>
  );
}
