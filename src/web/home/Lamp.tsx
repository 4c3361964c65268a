import type { ReactNode } from 'react';

export function Lamp(): ReactNode {
  return (
    <svg className="home-lamp" viewBox="-70 0 140 84" aria-hidden>
      <path d="M0 0v26" stroke="#7a5524" strokeWidth={2.5} />
      <ellipse cy={70} rx={17} ry={13} fill="#fff3c4" />
      <path d="M-9 32v-6q9-7 18 0v6z" fill="#d9a441" />
      <path d="M-62 69Q-54 32 0 30 54 32 62 69Z" fill="#1f6b52" />
      <path d="M-48 62Q-41 40-14 36-32 45-37 62Z" fill="#fff" opacity={0.18} />
      <rect x={-65} y={67} width={130} height={5} rx={2.5} fill="#e3b455" />
    </svg>
  );
}
