import type { ReactNode } from 'react';
import { BRASS, INK } from './palette.ts';

export function StreetLamp(): ReactNode {
  return (
    <svg className="gd-street-lamp" viewBox="-20 0 40 80" aria-hidden>
      <g fill="var(--gold)">
        <circle cy={19} r={17} opacity={0.07} />
        <circle cy={19} r={10} opacity={0.14} />
        <path d="M-3 24h6l15 56h-36z" opacity={0.06} />
      </g>
      <path
        d="M-.9 25h1.8v41l2 3v11h-5.8V69l2-3zM-5 30H5v1.2H-5z"
        fill={INK}
        stroke="#5d6790"
        strokeWidth={0.4}
      />
      <path d="M-4.2 15h8.4L2.5 24h-5z" fill="#ffe9a8" />
      <path d="M-5.5 15.3 0 10l5.5 5.3zM-3 24h6v1.5h-6z" fill={BRASS} />
    </svg>
  );
}

/** The moon, and an airship on its way past. */
export function NightSky(): ReactNode {
  return (
    <>
      <svg className="gd-moon" viewBox="-40 -40 80 80" aria-hidden>
        <g fill="#f6ecc9">
          <circle r={38} opacity={0.05} />
          <circle r={28} opacity={0.08} />
          <circle r={19} />
        </g>
        <path
          d="M-9-6a4 4 0 1 0 .1 0zM6 4a5 5 0 1 0 .1 0zM4-12a2.5 2.5 0 1 0 .1 0z"
          fill="#e2d3a4"
        />
      </svg>
      <svg className="gd-airship" viewBox="0 0 80 30" aria-hidden>
        <path d="M60 8 76 2l-3 11 3 11-16-6z" fill="#39487f" />
        <path d="M2 13Q4 3 30 3q28 0 44 10-16 10-44 10Q4 23 2 13z" fill="#56669f" />
        <path
          d="M2 13h72M6 8q30-4 60 2M6 18q30 4 60-2"
          fill="none"
          stroke="#39487f"
          strokeWidth={0.7}
        />
        <path d="M22 23h17l-3 4H24z" fill="#1c2749" />
        <path d="M25 25h11" stroke="#ffd98a" strokeWidth={1.2} strokeDasharray="1.5 1.5" />
      </svg>
    </>
  );
}
