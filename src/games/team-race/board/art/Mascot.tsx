import { memo, useId, type ReactNode } from 'react';
import { ORIGINAL } from '../../edition/original.ts';
import type { Edition } from '../../edition/types.ts';
import { lookOf, type Look } from '../../looks.ts';
import { Bash, Boom, Inky, Pinch, Snag, Swipe } from './mascots/control.tsx';
import { Bumper, Dash, Digit, Grip, Pouch, Zip } from './mascots/core.tsx';
import { Homer, Mango, Seven } from './mascots/fun.tsx';
import { GOLD, Line, Pair, RED, Shine, Toy, WHITE } from './mascots/parts.tsx';
import { Buddy, Heave, Honey, Hopper, Nudge, Snooze } from './mascots/support.tsx';

const HEADS = new Map<string, ReactNode>([
  ['core-1', <Grip />],
  ['core-2', <Dash />],
  ['core-3', <Digit />],
  ['core-4', <Bumper />],
  ['core-5', <Zip />],
  ['core-6', <Pouch />],
  ['support-1', <Nudge />],
  ['support-2', <Buddy />],
  ['support-3', <Snooze />],
  ['support-4', <Honey />],
  ['support-5', <Heave />],
  ['support-6', <Hopper />],
  ['control-1', <Snag />],
  ['control-2', <Bash />],
  ['control-3', <Swipe />],
  ['control-4', <Pinch />],
  ['control-5', <Inky />],
  ['control-6', <Boom />],
  ['fun-1', <Seven />],
  ['fun-2', <Homer />],
  ['fun-3', <Mango />],
]);

/** Stands in for a racer who has no character. */
function Robot(): ReactNode {
  return (
    <Toy>
      <Line d="M32 16V9" width={2.4} />
      <circle cx={32} cy={6.5} r={4} fill={RED} />
      <Pair>
        <rect x={3} y={29} width={9} height={16} rx={3} fill={GOLD} />
      </Pair>
      <rect x={9} y={15} width={46} height={44} rx={11} fill="#c9d4e8" />
      <rect x={15} y={25} width={34} height={17} rx={7} fill="#363e66" />
      <Line d="M24.5 31.5v4m15-4v4" colour="#6fdcff" width={5.5} />
      <Line d="M25 48.5q7 5 14 0" width={2.2} />
      <Shine d="M14 23q2-3.7 7-3.7" />
    </Toy>
  );
}

/** For each who borrows a mascot in turn: how far its colours are turned, and its badge's colour. */
const LIVERIES = [
  { turn: 150, badge: '#b8237e' },
  { turn: 260, badge: '#1670c4' },
  { turn: 70, badge: '#12813d' },
  { turn: 205, badge: '#c2410c' },
  { turn: 310, badge: '#5b3fc4' },
];

/** Other colours and a badge tell it from the mascot's owner, even at the same table. */
function Borrowed({ mascot, borrower, initial }: Look): ReactNode {
  const id = useId();
  const { turn, badge } = LIVERIES[(borrower - 1) % LIVERIES.length]!;
  return (
    <>
      <filter id={id} colorInterpolationFilters="sRGB">
        <feColorMatrix type="hueRotate" values={String(turn)} />
      </filter>
      <g filter={`url(#${id})`}>{HEADS.get(mascot)}</g>
      <circle cx={13.5} cy={50.5} r={12} fill={badge} stroke={WHITE} strokeWidth={2.5} />
      <text x={13.5} y={56.5} fill={WHITE} fontSize={17} fontWeight={900} textAnchor="middle">
        {initial}
      </text>
    </>
  );
}

/** A head to place in a larger picture. Spans 64 by 64. */
export const Head = memo(function Head(look: Look): ReactNode {
  return look.borrower > 0 ? <Borrowed {...look} /> : (HEADS.get(look.mascot) ?? <Robot />);
});

export interface MascotProps {
  character: string;
  /** Without one, the character is an original. */
  edition?: Pick<Edition, 'characters'>;
}

export function MascotArt({ character, edition = ORIGINAL }: MascotProps): ReactNode {
  return <Head {...lookOf(edition, character)} />;
}

export function Mascot(props: MascotProps): ReactNode {
  return (
    <svg className="tr-mascot" viewBox="0 0 64 64" aria-hidden>
      <MascotArt {...props} />
    </svg>
  );
}
