import type { ReactNode } from 'react';
import type { Item } from '../transfers.ts';

const INK = '#10131f';

// Each has its own outline as well as its own colour. They span 0 to 24.
const ART: Record<Item | 'sack', ReactNode> = {
  sack: (
    <>
      <path
        d="M9 7.5 7 2.5q2.5 1.5 5 0 2.5 1.5 5 0l-2 5q7 5 6.5 11Q21 22.5 12 22.5t-9.5-4Q2 12.5 9 7.5z"
        fill="#c9a877"
      />
      <path d="M8.5 7.5h7" strokeWidth={2} />
    </>
  ),
  crate: (
    <>
      <rect x={2.5} y={2.5} width={19} height={19} rx={1.5} fill="#e39a4c" />
      <path d="M6 6h12v12H6z" fill="#a8602a" strokeWidth={0.9} />
      <path d="M6 15.5 15.5 6H18v2.5L8.5 18H6z" fill="#f0b56c" strokeWidth={0.9} />
    </>
  ),
  art: (
    <>
      <path d="M7.5 6 12 1.5 16.5 6" fill="none" stroke="#a987c9" />
      <rect x={0.8} y={5} width={22.4} height={17} rx={1} fill="#c07cf5" />
      <path d="M4 8.2h16v10.6H4z" fill="#ffe9f0" strokeWidth={0.9} />
      <path d="M4.4 18.4 9.5 11.5l3.7 4.7 2.3-2.2 4.1 4.4z" fill="#6d35ad" stroke="none" />
      <circle cx={16} cy={11.2} r={1.6} fill="#f0524f" stroke="none" />
    </>
  ),
  jewel: (
    <>
      <path d="M6.5 3.5h11L23 9.5 12 22.5 1 9.5z" fill="#62d3f5" />
      <path d="M8 9.5 12 4.2l4 5.3-4 12z" fill="#d4f6ff" stroke="none" />
      <path d="M16 9.5h6L12 21.5z" fill="#2b9bd6" stroke="none" />
      <path d="M1.5 9.5h21" strokeWidth={0.7} />
    </>
  ),
  gin: (
    <>
      <path
        d="M10 3.5h4v3.5q4 1.2 4 4.5V21q0 1.8-1.8 1.8H7.8Q6 22.8 6 21v-9.5Q6 8.2 10 7z"
        fill="#4fd07a"
      />
      <rect x={9.4} y={1} width={5.2} height={3} rx={0.8} fill="#f5cf6a" strokeWidth={0.9} />
      <path d="M6.6 12.5h10.8v6.5H6.6z" fill="#fdf3dc" stroke="none" />
      <path d="m12 13.5 2.3 2.3L12 18l-2.3-2.2z" fill="#1c7a46" stroke="none" />
    </>
  ),
  cash: (
    <>
      <circle cx={12} cy={12} r={10} fill="#f7cd5a" />
      <path
        d="M15.2 8.8C14 6.8 9 6.8 9 9.6c0 3 6.2 1.6 6.2 4.9 0 2.8-5.2 2.8-6.5.6M12 5.3v13.4"
        fill="none"
        stroke="#7c520f"
        strokeWidth={1.6}
      />
    </>
  ),
  points: (
    <path
      d="m12 1.5 3.1 6.9 7.4.8-5.5 5 1.5 7.4L12 17.9l-6.5 3.7L7 14.2l-5.5-5 7.4-.8z"
      fill="#fff0c2"
    />
  ),
};

export function ItemArt({ item }: { item: keyof typeof ART }): ReactNode {
  return (
    <g stroke={INK} strokeWidth={1.2} strokeLinejoin="round" strokeLinecap="round">
      {ART[item]}
    </g>
  );
}

export function ItemIcon({ item }: { item: keyof typeof ART }): ReactNode {
  return (
    <svg className="gd-item" viewBox="0 0 24 24" aria-hidden>
      <ItemArt item={item} />
    </svg>
  );
}
