import type { ReactNode } from 'react';
import { pawnShape, pawnStyle } from '../../../../ui/Pawn.tsx';
import { CAST } from './cast.tsx';
import { INK } from './palette.ts';

const FACES = {
  cool: { brows: 'm22.3 26 5.4 1.3m10-1.3-5.4 1.3', lids: 28.6, mouth: 'M27 40q3.5.8 6.5-.8' },
  nervous: {
    brows: 'm22.3 26.8 5.2-1.2m10.2 1.2-5.2-1.2',
    lids: 27.6,
    mouth: 'M26.8 40.3q1.6-1.2 3.2-.2t3.2-.3',
  },
  talking: {
    brows: 'm22.3 25.8 5.4.4m10-.4-5.4.4',
    lids: 27.6,
    mouth: 'M27.3 39h5.4q0 3.7-2.7 3.7T27.3 39z',
  },
  pleased: {
    brows: 'm22.3 26.3 5.4.6m10-1.4-5.4.9',
    lids: 28.8,
    mouth: 'M26.2 39q4.2.8 7.8-.5-1 3-4 3t-3.8-2.5z',
  },
  glum: { brows: 'm22.3 27.6 5.2-1.5m10.2 1.5-5.2-1.5', lids: 29.1, mouth: 'M27 41q3-2.4 6 0' },
};

export type Mood = keyof typeof FACES;

const MOUTH_FILLS: Partial<Record<Mood, string>> = { talking: '#4a1018', pleased: '#fff' };

interface GangsterProps {
  pawn: number;
  mood?: Mood;
}

/** Head and shoulders, in a player's colour and with their shape on the coat. Spans 60 by 66. */
export function GangsterArt({ pawn, mood = 'cool' }: GangsterProps): ReactNode {
  const { skin, lipstick, behind, collar, hat } = CAST[pawn]!;
  const { brows, lids, mouth } = FACES[mood];
  const glance = mood === 'nervous' ? 0.9 : 0;
  return (
    <g
      style={pawnStyle(pawn)}
      stroke={INK}
      strokeWidth={1.1}
      strokeLinejoin="round"
      strokeLinecap="round"
    >
      {behind}
      <path d="M3 66l1-10q1-7 11-9.5l9-3.5h12l9 3.5Q55 49 56 56l1 10z" fill="var(--player)" />
      <path
        d="M12 66l.5-7M3 66l1-10q.5-3 3-5.5Q6 58 8 66zm54 0-1-10q-.5-3-3-5.5Q55 58 54 66z"
        fill={INK}
        opacity={0.25}
        stroke="none"
      />
      <path d="M25.5 40h9v6L30 49l-4.5-3z" fill={skin} />
      {collar}
      <path d="M19.5 28q-3-.5-2.5 3t3 3.5zm21 0q3-.5 2.5 3t-3 3.5z" fill={skin} />
      <path d="M19.5 19h21v13q0 10.5-10.5 13-10.5-2.5-10.5-13z" fill={skin} />
      <path
        d="M19.5 19h21v13q0 10.5-10.5 13 8-5 7.5-18-9-1.5-18 0z"
        fill="#3a1020"
        opacity={0.2}
        stroke="none"
      />
      {[25, 35].map((x) => (
        <g key={x} stroke="none">
          <path
            d={`M${x - 2.7} ${lids}h5.4Q${x + 2.5} 31.5 ${x} 31.5T${x - 2.7} ${lids}z`}
            fill="#fff"
          />
          <circle cx={x + glance} cy={29.8} r={1.25} fill={INK} />
          <path d={`M${x - 2.8} ${lids}h5.6`} stroke={INK} strokeWidth={lipstick ? 1.2 : 0.8} />
        </g>
      ))}
      <path d={brows} strokeWidth={lipstick ? 0.7 : 1.3} />
      <path d="m30.3 31.5 1.3 3.2-2 .6" fill="none" strokeWidth={0.7} />
      <path
        d={mouth}
        fill={MOUTH_FILLS[mood] ?? 'none'}
        stroke={lipstick}
        strokeWidth={lipstick && !MOUTH_FILLS[mood] ? 1.4 : 0.8}
      />
      {hat}
      {mood === 'nervous' && (
        <path d="M45 29q3.5 5.5 0 5.5T45 29z" fill="#bfe9ff" strokeWidth={0.6} />
      )}
      <path
        d={pawnShape(pawn)}
        transform="translate(48 59) scale(.46)"
        fill="var(--player-ink)"
        stroke="none"
      />
    </g>
  );
}

export function Gangster(props: GangsterProps): ReactNode {
  return (
    <svg className="gd-gangster" viewBox="0 0 60 66" aria-hidden>
      <GangsterArt {...props} />
    </svg>
  );
}
