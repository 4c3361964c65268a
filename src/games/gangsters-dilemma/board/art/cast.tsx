// The seven gangsters, one for each pawn. Each can be told from the others by outline alone.
// They are drawn on the head and coat in Gangster.tsx, which span 60 by 66.
import type { ReactNode } from 'react';
import { BRASS, CREAM, INK } from './palette.ts';

interface Character {
  readonly skin: string;
  /** Set for a painted mouth, and lashes with it. */
  readonly lipstick?: string;
  readonly behind?: ReactNode;
  readonly collar: ReactNode;
  readonly hat: ReactNode;
}

const OWN = 'var(--player)';
const SHADE = { fill: INK, opacity: 0.22, stroke: 'none' };
const SHINE = { fill: 'none', stroke: '#fff', opacity: 0.45 };

const lapels = (neckwear: ReactNode): ReactNode => (
  <>
    <path d="m23.5 44 6.5 3 6.5-3L30 65z" fill={CREAM} />
    {neckwear}
    <path d="m23.5 43 6.5 22-12-10 2.5-3.5-5-2.5zm13 0L30 65l12-10-2.5-3.5 5-2.5z" fill={OWN} />
  </>
);

const TIE = lapels(<path d="M28.3 47.5h3.4l-.6 2.5 1.4 7L30 64l-2.5-7 1.4-7z" fill={INK} />);
const BOW_TIE = lapels(<path d="m25.5 47.5 9 4v-4l-9 4zM30 55v.1m0 3.4v.1" fill={INK} />);

const neckline = (skin: string): ReactNode => (
  <>
    <path d="M22 45q3 1 4-1h8q1 2 4 1-1 12-8 16-7-4-8-16z" fill={skin} />
    <path
      d="M25 46.5q5 8 10 0M24.5 50q5.5 10 11 0"
      fill="none"
      stroke="#fff"
      strokeWidth={1.7}
      strokeDasharray="0 2.1"
    />
  </>
);

const FEDORA: Character = {
  skin: '#e8b98f',
  collar: TIE,
  hat: (
    <>
      <path
        d="M29.3 36.6q-3 0-5.3 1.6 3.3.2 5.3-.6zm1.4 0q3 0 5.3 1.6-3.3.2-5.3-.6z"
        fill={INK}
        strokeWidth={0.5}
      />
      <g transform="rotate(-6 30 20)">
        <path d="M17 19 19.5 8q1.2-4.5 6-4.5L31 5.3 36 3.6q4 .4 5 4.9L43 19z" fill={OWN} />
        <path d="M31 5.3 36 3.6q4 .4 5 4.9L43 19h-8q0-8-4-13.7z" {...SHADE} />
        <path d="M18 14q12 2.5 24 0l1 5H17z" fill={INK} />
        <path
          d="M6.5 19.5q5-2.5 10.5-1.5 13 2 26 0 6-1.5 10.5.5Q49 24.5 30 24.5q-18 0-23.5-5z"
          fill={OWN}
        />
        <path d="m21 11.5.8-3q.7-2.5 3-2.7" {...SHINE} />
      </g>
    </>
  ),
};

const NEWSBOY: Character = {
  skin: '#f2c6a0',
  behind: <path d="M17.5 20h25v9h-25z" fill="#b5532a" />,
  collar: (
    <>
      <path d="M22 47h16l-3 19H25z" fill="#20263c" />
      <path d="M21.5 42.5q8.5 6 17 0l1 5.5q-9.5 6-19 0z" fill={CREAM} />
      <path d="m23 50 5.5 1.8-1.5 12-6-1z" fill={CREAM} />
      <path d="m22.4 55 5.5 1.3m-6 2.2 5.6 1.2" stroke="#c22730" strokeWidth={1.3} />
    </>
  ),
  hat: (
    <>
      <path d="m33.5 39.8 7.5 1.7" stroke={CREAM} strokeWidth={0.9} />
      <path
        d="M22.5 34h.1m2 1h.1m-1-2h.1m13.6 1h.1m-2 1h.1m1-2h.1"
        stroke="#b5673a"
        strokeWidth={0.8}
      />
      <path d="M17 22Q8 19 13 13q6-6.5 19-6 15 1 17.5 9 .8 5-6.5 6z" fill={OWN} />
      <path d="M32 7q15 1 17.5 9 .8 5-6.5 6h-4q2-9-7-15z" {...SHADE} />
      <path d="M31 7q-9 3-11 12M31 7q-1 6-1 10m1-10q8 4 9 12" fill="none" strokeWidth={0.6} />
      <path d="M28.5 7q2.5-3 5 .1z" fill={OWN} />
      <path d="M16 23q3-5 14-5t14 5q-5 2-14 1.5Q21 25 16 23z" fill={OWN} />
    </>
  ),
};

const CLOCHE: Character = {
  skin: '#b97d52',
  lipstick: '#a3172c',
  behind: <path d="M16 22h28q3 14-2 18.5H18Q13 36 16 22z" fill="#1d1420" stroke="#4a3a58" />,
  collar: neckline('#b97d52'),
  hat: (
    <>
      <path d="M18 25q-1 9 5 11-2.5-5-1.5-11zm24 0q1 9-5 11 2.5-5 1.5-11z" fill="#1d1420" />
      <path
        d="M16 22Q15 5 30 5t14.5 17q3 3 3.5 6.5-8-5.5-19-5-10 0-16.5 4Q13 24 16 22z"
        fill={OWN}
      />
      <path d="M33 5.2Q45 7 44.5 22q3 3 3.5 6.5-4-3-9-4 2-12-6-19.3z" {...SHADE} />
      <path d="M16.2 17.5q14-4 28.1 0l.2 4q-14.5-4-28.5 0z" fill={INK} />
      <path d="m39.5 19-4-5.5q4-3 8 0z" fill={CREAM} strokeWidth={0.7} />
      <path d="M20 14q1.5-5 6.5-6.3" {...SHINE} />
    </>
  ),
};

const BOWLER: Character = {
  skin: '#e9ad8c',
  behind: <path d="M18 22q-4 13 1 19l4 1h14l4-1q5-6 1-19z" fill="#5a3320" />,
  collar: TIE,
  hat: (
    <>
      <path
        d="M30 35.3q-3-1.5-6 1-2 1.4-3.5-.3.5 4 5 3.3 3-.5 4.5-2 1.5 1.5 4.5 2 4.5.7 5-3.3-1.5 1.7-3.5.3-3-2.5-6-1z"
        fill="#5a3320"
        strokeWidth={0.6}
      />
      <path d="M18.5 20Q17 5 30 5t11.5 15z" fill={OWN} />
      <path d="M32 5q10.5 1 9.5 15h-5Q38 10 32 5z" {...SHADE} />
      <path d="M18.4 16.5q11.6 2 23.2 0V21H18.4z" fill={INK} />
      <path d="M12.5 18q3 2 6 2 11.5 1.5 23 0 3 0 6-2 .5 6-17.5 6t-17.5-6z" fill={OWN} />
      <path d="M21.5 13q1-4.5 5.5-5.5" {...SHINE} />
    </>
  ),
};

const FLAPPER: Character = {
  skin: '#f6d3b5',
  lipstick: '#8c1f5c',
  behind: (
    <path d="M15.5 38Q11 9 30 9t14.5 29q-5 3-14.5 3t-14.5-3z" fill="#231a30" stroke="#5b4a7a" />
  ),
  collar: (
    <>
      {neckline('#f6d3b5')}
      <path
        d="M23 44q-5-2-7 2-5 1-3 6-1 5 4 6 1 5 6 5 3 4 7 2-8-8-7-21zm14 0q4-2 5.5 1.5Q45 49 41 53q1 5-3 7-1 6-8 5 8-8 7-21z"
        fill={CREAM}
      />
    </>
  ),
  hat: (
    <>
      <path d="M17.5 24.5Q17 11 30 11t12.5 13.5q-12.5-2-25 0z" fill="#231a30" stroke="none" />
      <path d="M39 18Q35 5 49 1q2 12-10 17z" fill={OWN} />
      <path d="m39 18 7-12" strokeWidth={0.6} />
      <path d="M15.7 18q14.3-4 28.6 0l.7 4.5q-15-4-30 0z" fill={OWN} />
      <circle cx={39} cy={19} r={2.6} fill={BRASS} />
      <path d="M21 14q3-2.5 7-2.7" {...SHINE} />
    </>
  ),
};

const BOATER: Character = {
  skin: '#96603f',
  collar: BOW_TIE,
  hat: (
    <>
      <path
        d="M21.2 29.7a3.8 3.8 0 1 0 0-.1zm10 0a3.8 3.8 0 1 0 0-.1zm-2.4-.4h2.4"
        fill="#fff2"
        stroke={BRASS}
        strokeWidth={0.9}
      />
      <g transform="rotate(5 30 20)">
        <path d="M17.5 20V9.5q12.5-3 25 0V20z" fill={OWN} />
        <path d="M36 8.3q3.5.3 6.5 1.2V20H36z" {...SHADE} />
        <path d="M17.5 14.5h25V20h-25z" fill={INK} />
        <path d="M18 17h24" stroke="#c22730" strokeWidth={1.5} />
        <path d="M7 20.5q0-1.5 10.5-1.5h25Q53 19 53 20.5q0 3-23 3t-23-3z" fill={OWN} />
      </g>
    </>
  ),
};

const BERET: Character = {
  skin: '#efc09a',
  lipstick: '#c22730',
  behind: (
    <path
      d="M19 16q-7 3-5 10-5 4-1 9-3 6 3 8 2 5 8 3h12q6 2 8-3 6-2 3-8 4-5-1-9 2-7-5-10z"
      fill="#b8452a"
    />
  ),
  collar: lapels(<path d="M24.5 44.5q5.5 3.5 11 0l-3.5 6 2 8-4-3-4 3 2-8z" fill={INK} />),
  hat: (
    <>
      <path d="M17.5 30Q16 16 30 16t12.5 12q-5-2-7-7-8 1-13 4.5-3 1.5-5 4.5z" fill="#b8452a" />
      <path d="M36 36.5h.1" strokeWidth={1.1} />
      <path d="m27 7.5-.8-3" strokeWidth={2} stroke={OWN} />
      <path d="M17 22.5Q6 22 10.5 14.5 16 7 29 7q14 .5 15 7 .2 2.5-2 4-13-1.5-25 4.5z" fill={OWN} />
      <path d="M17 22.5q-6-.3-7-3Q24 12 44 14q.2 2.5-2 4-13-1.5-25 4.5z" {...SHADE} />
      <path d="M14.5 14q4-3.5 9.5-4.3" {...SHINE} />
    </>
  ),
};

export const CAST = [FEDORA, NEWSBOY, CLOCHE, BOWLER, FLAPPER, BOATER, BERET];
