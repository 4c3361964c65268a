import type { ReactNode } from 'react';
import { Die } from '../../../ui/Die.tsx';

/** 60 wide and 110 high. */
export const Jar = ({ level }: { level: number }): ReactNode => (
  <>
    <rect x={5} y={105 - 10 * level} width={50} height={10 * level} fill="#6cc7f0" />
    <path d="M5 5v100h50V5" fill="none" stroke="#fdf3dc" strokeWidth={4} strokeLinejoin="round" />
  </>
);

/** The box's lid. Its top is left clear for the title. */
export const Cover = (): ReactNode => (
  <svg viewBox="0 0 240 240" aria-hidden>
    <rect width={240} height={240} fill="#17566b" />
    {[4, 10, 7].map((level, index) => (
      <g key={index} transform={`translate(${20 + 70 * index} 105)`}>
        <Jar level={level} />
      </g>
    ))}
  </svg>
);

export const Pieces = (): ReactNode => <Die value={4} seed={1} />;
