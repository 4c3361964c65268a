import type { ReactNode } from 'react';

export const INK = '#232a4a';
export const WHITE = '#fff';
export const CREAM = '#fff1d6';
export const PINK = '#ff9db5';
export const RED = '#f5483f';
export const GOLD = '#ffcb2e';

const OUTLINE = 2;

interface Parent {
  children?: ReactNode;
}

/** Gives all that is inside it the same outline. */
export function Toy({ children }: Parent): ReactNode {
  return (
    <g stroke={INK} strokeWidth={OUTLINE} strokeLinejoin="round" strokeLinecap="round">
      {children}
    </g>
  );
}

/** Draws the left half of a face, then its mirror image. */
export function Pair({ children }: Parent): ReactNode {
  return (
    <>
      {children}
      <g transform="matrix(-1 0 0 1 64 0)">{children}</g>
    </>
  );
}

/** The children are markings. They go under the outline, so they need no clip path and no id. */
export function Shape({ d, fill, children }: Parent & { d: string; fill: string }): ReactNode {
  return (
    <>
      <g stroke="none">
        <path d={d} fill={fill} />
        {children}
      </g>
      <path d={d} fill="none" />
    </>
  );
}

interface LineProps {
  d: string;
  colour?: string;
  width?: number;
}

export function Line({ d, colour = INK, width = 1.7 }: LineProps): ReactNode {
  return <path d={d} fill="none" stroke={colour} strokeWidth={width} />;
}

/** A thick line with an outline of its own: a trunk, an arm, a ring. */
export function Tube({ d, colour, width }: Required<LineProps>): ReactNode {
  return (
    <>
      <Line d={d} width={width + 2 * OUTLINE} />
      <Line d={d} colour={colour} width={width} />
    </>
  );
}

/** The gloss on the vinyl. The light is always at the upper left. */
export function Shine({ d }: { d: string }): ReactNode {
  return <path d={d} fill="none" stroke={WHITE} strokeWidth={2.4} opacity={0.65} />;
}

/** A round feature. In a pair, `x` is that of the left one. */
interface Spot {
  x: number;
  y: number;
  r?: number;
}

export function Pupil({ x, y, r = 3.4 }: Spot): ReactNode {
  return (
    <g stroke="none" transform={`translate(${x} ${y}) scale(${r})`}>
      <ellipse rx={1} ry={1.15} fill={INK} />
      <circle cx={-0.3} cy={-0.42} r={0.4} fill={WHITE} />
      <circle cx={0.38} cy={0.45} r={0.17} fill={WHITE} />
    </g>
  );
}

/** Not mirrored, so that both glints are on the side of the light. */
export function Eyes({ x, y, r }: Spot): ReactNode {
  return (
    <>
      <Pupil x={x} y={y} r={r} />
      <Pupil x={64 - x} y={y} r={r} />
    </>
  );
}

/** Half-shut eyes that glance to one side, under lids that slant to the nose. */
export function SlyEyes({ x, y, r = 5.5 }: Spot): ReactNode {
  return (
    <>
      <Pair>
        <g transform={`translate(${x} ${y}) rotate(10)`}>
          <path d={`M${-r}-2v1.5a${r} ${r} 0 0 0 ${2 * r} 0V-2z`} fill={WHITE} strokeWidth={1.4} />
        </g>
      </Pair>
      <Pupil x={x + 1.3} y={y + 1} r={r / 2} />
      <Pupil x={65.3 - x} y={y + 0.6} r={r / 2} />
      <Pair>
        <path
          d={`M${-r - 1}-2.2H${r + 0.5}`}
          transform={`translate(${x} ${y}) rotate(10)`}
          strokeWidth={2.4}
        />
      </Pair>
    </>
  );
}

export function Cheeks({ x, y, r = 3.6, fill = PINK }: Spot & { fill?: string }): ReactNode {
  return (
    <Pair>
      <ellipse cx={x} cy={y} rx={r} ry={r * 0.68} fill={fill} stroke="none" />
    </Pair>
  );
}

/** An open, laughing mouth. `y` is its upper lip. */
export function Laugh({ y, width, depth }: Record<'y' | 'width' | 'depth', number>): ReactNode {
  return (
    <g transform={`translate(32 ${y}) scale(${width / 2} ${depth})`} stroke="none">
      <path
        d="M-.85-.05Q0 .15.85-.05q.17-.02.15.15C.85 1.3-.85 1.3-1 .1q-.02-.17.15-.15"
        fill={INK}
      />
      <path d="M-.52.66Q0 .26.52.66 0 1.04-.52.66" fill="#ff7391" />
    </g>
  );
}

/** A soft triangle, with `y` at its top. */
export function Nose({
  y,
  r = 3.5,
  fill = INK,
}: {
  y: number;
  r?: number;
  fill?: string;
}): ReactNode {
  return (
    <path
      d={`M${32 - r} ${y + 0.6}q${r}-1.4 ${2 * r} 0Q${32 + r} ${y + r * 0.7} 32 ${y + r * 1.1} ${32 - r} ${y + r * 0.7} ${32 - r} ${y + 0.6}z`}
      fill={fill}
      strokeWidth={1.4}
    />
  );
}
