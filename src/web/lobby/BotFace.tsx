import type { ReactNode } from 'react';

const INK = '#2b1b12';

interface Toy {
  readonly tin: string;
  readonly hat: ReactNode;
  readonly face: ReactNode;
}

/** Tin toys, from the dizzy one to the one in a top hat. */
const TOYS: Readonly<Record<string, Toy>> = {
  random: {
    tin: '#9fd3c0',
    hat: <path d="M32 19c-7-3 7-5 0-8s5-4 3-6" fill="none" />,
    face: (
      <>
        <circle cx={24} cy={33} r={6} fill="#fff" />
        <circle cx={41} cy={34} r={4} fill="#fff" />
        <path d="M22 31h.1M42 35h.1" strokeWidth={4} />
        <path d="M23 46q3-4 6 0t6 0 6 0" fill="none" />
      </>
    ),
  },
  easy: {
    tin: '#f2a98a',
    hat: <path d="M32 19v-6a3 3 0 1 0-.1 0z" fill="#f0524f" />,
    face: (
      <>
        <path d="M24 32v3M40 32v3" strokeWidth={5} />
        <path d="M24 43h16q-1 6-8 6t-8-6z" fill="#fff" />
      </>
    ),
  },
  normal: {
    tin: '#a9c4f0',
    hat: <path d="M22 19v-5q10 3 20 0v5M14 11l18-6 18 6-18 5z" fill="#4b3f80" />,
    face: (
      <>
        <circle cx={23.5} cy={34} r={6.5} fill="#fff" />
        <circle cx={40.5} cy={34} r={6.5} fill="#fff" />
        <path d="M24 34h.1M40 34h.1" strokeWidth={4} />
        <path d="M30 33h4M27 46q5 3 10 0" fill="none" />
      </>
    ),
  },
  expert: {
    tin: '#f3c65c',
    hat: <path d="M15 19h34M22 19 21 4h22l-1 15zM22 14h20" fill="#a32830" />,
    face: (
      <>
        <circle cx={40} cy={33} r={6} fill="#fff" />
        <path d="M24 34h.1M40 33h.1" strokeWidth={4.5} />
        <path d="M19 28l9 2M46 34q2 8 0 13" fill="none" />
        <path
          d="M32 43q-4-3-7 1l-4 1q6 5 11 0 5 5 11 0l-4-1q-3-4-7-1z"
          fill={INK}
          strokeWidth={1}
        />
      </>
    ),
  },
};

/** A game's own bots play by the book, and wear it. */
const BOOKWORM: Toy = {
  tin: '#d5b8e8',
  hat: <path d="M32 18q-7-4-15-2V6q8-2 15 2 7-4 15-2v10q-8-2-15 2V8" fill="#fdf3dc" />,
  face: (
    <>
      <path d="M18 31h11v6H18zM35 31h11v6H35z" fill="#fff" />
      <path d="M24 33h.1M40 33h.1" strokeWidth={4} />
      <path d="M29 33h6M27 46h10" fill="none" />
    </>
  ),
};

export function BotFace({ bot }: { bot: string }): ReactNode {
  const { tin, hat, face } = TOYS[bot] ?? BOOKWORM;
  return (
    <svg className="bot-face felt" viewBox="0 -2 64 64" aria-hidden>
      <g fill={tin} stroke={INK} strokeWidth={2} strokeLinecap="round" strokeLinejoin="round">
        <path d="M24 52h16v6H24zM7 30h50v12H7z" fill="#cfc6b4" />
        <rect x={14} y={57} width={36} height={12} rx={4} />
        <rect x={12} y={19} width={40} height={35} rx={9} />
        {hat}
        {face}
      </g>
    </svg>
  );
}
