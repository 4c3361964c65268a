// The furniture of the interrogation room.
import type { ReactNode } from 'react';
import { STAR } from './figures.tsx';
import { BRASS, INK } from './palette.ts';
import { SkylineArt } from './Skyline.tsx';

export function Lamp(): ReactNode {
  return (
    <div className="gd-lamp" aria-hidden>
      <svg viewBox="-40 0 80 50">
        <path d="M0 0v20" stroke="#8a6424" strokeWidth={2} />
        <ellipse cy={41} rx={11} ry={8} fill="#fffbe6" />
        <path d="M-6 17h12v7h-12z" fill={BRASS} />
        <path d="M-34 41Q-26 23 0 22q26 1 34 19z" fill="#24594f" stroke={INK} />
        <path
          d="M-25 36q5-8 15-10.5"
          fill="none"
          stroke="#7fc4b2"
          strokeWidth={1.5}
          strokeLinecap="round"
        />
        <path d="M-35 41h70" stroke={BRASS} strokeWidth={2.4} strokeLinecap="round" />
      </svg>
    </div>
  );
}

/** A barred window on the city, with a filing cabinet and a telephone under it. */
const Window = (): ReactNode => (
  <svg className="gd-window" viewBox="0 0 80 160" aria-hidden>
    <svg x={10} y={22} width={60} height={66} viewBox="300 0 127 140">
      <path d="M300 0h127v140H300z" fill="#3b4f94" />
      <circle cx={388} cy={34} r={19} fill="#f6ecc9" />
      <SkylineArt seed={3} />
    </svg>
    <path d="M22 22v66m12-66v66m12-66v66m12-66v66M10 55h60" stroke={INK} strokeWidth={2} />
    <path d="M10 22h60v66H10z" fill="none" stroke="#46525e" strokeWidth={3.5} />
    <path d="M5 88h70v4H5z" fill="#5a6672" />
    <g stroke={INK} strokeLinejoin="round">
      <path d="M12 122h44v40H12z" fill="#2c3f3c" />
      <path d="M16 126h36v16H16zm0 19h36v16H16z" fill="#38504b" />
      <path d="M29 136h10m-10 19h10" stroke={BRASS} strokeWidth={1.6} />
      <path
        d="M17 122q1-3 5-3v-15h2v15q4 0 5 3zm2-22 8 2v3l-8 2zm9 8h3v8h-3z"
        fill="#11151f"
        stroke="#8a6424"
        strokeWidth={0.6}
      />
      <path d="M35 119h19v3H35zm2-3h18v3H37zm-1-3h17v3H36z" fill="#b39c68" strokeWidth={0.6} />
    </g>
  </svg>
);

/** The cop's shadow on the frosted glass of the door. */
const Door = (): ReactNode => (
  <svg className="gd-door" viewBox="0 0 80 160" aria-hidden>
    <g stroke={INK} strokeLinejoin="round">
      <path d="M5 24h70v138H5z" fill="#2a1a12" />
      <path d="M10 29h60v133H10z" fill="#47291a" />
      <path d="M17 36h46v64H17z" fill="#d9b56e" />
      <path d="M17 118h46v44H17z" fill="#3a2115" />
      <circle cx={16} cy={109} r={2.8} fill={BRASS} />
    </g>
    <path
      d="M17.5 100V89q1-6 15-9l1-4q-4-4-4-11l-4-.5q1-3 4-4L25 54q15-10 30 0l-4.5 6.5q3 1 4 4l-4 .5q0 7-4 11l1 4q14 3 15 9v11z"
      fill="#2b1d18"
      opacity={0.88}
    />
    <path d={STAR} transform="translate(40 55.5) scale(.3)" fill={BRASS} />
    <path d={STAR} transform="translate(51 91) scale(.45)" fill={BRASS} />
    <path d="M20 39h40v58H20z" fill="none" stroke="#8a6424" strokeWidth={0.6} />
  </svg>
);

export const Station = (): ReactNode => (
  <>
    <Window />
    <Door />
  </>
);
