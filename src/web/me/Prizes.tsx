// The pictures of a player's results. The text beside each says the same.
import type { ReactNode } from 'react';

const METALS = {
  none: ['#fff2', '#fff1', '#fffc'],
  bronze: ['#e09a5e', '#a8632f', '#38210a'],
  silver: ['#e6e9ee', '#a4acb9', '#252a33'],
  gold: ['#ffd35e', '#d6982a', '#38210a'],
} as const;

function metalFor(wins: number): keyof typeof METALS {
  if (wins >= 10) return 'gold';
  if (wins >= 3) return 'silver';
  return wins > 0 ? 'bronze' : 'none';
}

export function Cup({ wins }: { wins: number }): ReactNode {
  const [metal, shade, ink] = METALS[metalFor(wins)];
  return (
    <svg className="cup" viewBox="-32 0 64 72" aria-hidden>
      <path
        d="M-20 10h-9q0 19 14 21M20 10h9q0 19-14 21"
        fill="none"
        stroke={wins > 0 ? shade : metal}
        strokeWidth={4}
        strokeLinejoin="round"
      />
      <path d="M-4 44h8v8q1 6 9 8h-26q8-2 9-8z" fill={wins > 0 ? shade : metal} />
      <path d="M-21 5h42v14q0 23-21 27-21-4-21-27z" fill={metal} />
      <path d="M13 5h8v14q0 23-21 27 13-8 13-27z" fill={shade} opacity={0.55} />
      <rect x={-23} y={2} width={46} height={5} rx={2.5} fill={shade} />
      <rect x={-17} y={60} width={34} height={12} rx={2} fill={wins > 0 ? '#6b3d22' : metal} />
      {wins > 0 && (
        <>
          <path d="M-17 10h3v9q0 9 4 16-7-5-7-16z" fill="#fff" opacity={0.5} />
          <rect x={-9} y={64} width={18} height={4} rx={1} fill={metal} />
          <text y={31} fill={ink} fontSize={wins > 99 ? 16 : 22} textAnchor="middle">
            {wins}
          </text>
        </>
      )}
    </svg>
  );
}

const PLEATS = Array.from({ length: 14 }, (_, index) => (index * 360) / 14);

export function Rosette({ value }: { value: number }): ReactNode {
  return (
    <svg className="rosette" viewBox="-30 -30 60 76" aria-hidden>
      <path d="M-16 14-23 42l10-4 6 8 7-28zM16 14l7 28-10-4-6 8-7-28z" fill="#a32830" />
      {PLEATS.map((angle) => (
        <circle key={angle} cy={-22} r={6.5} fill="#d23c40" transform={`rotate(${angle})`} />
      ))}
      <circle r={21} fill="#fdf3dc" stroke="#e3b455" strokeWidth={3} />
      <text y={7.5} fill="#38210a" fontSize={value > 99 ? 17 : 22} textAnchor="middle">
        {value}
      </text>
    </svg>
  );
}
