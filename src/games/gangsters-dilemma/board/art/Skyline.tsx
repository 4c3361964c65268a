import { memo, type ReactNode } from 'react';
import { scatter } from '../../../../ui/scatter.ts';

const WIDTH = 900;
const HEIGHT = 140;

interface Tower {
  outline: string;
  windows: string;
}

/** A tower with two setbacks and, on some, a spire. */
function tower(x: number, width: number, height: number, seed: number): Tower {
  const step = width / 6;
  const top = HEIGHT - height;
  const spire = scatter(seed + 0.2) > 0.6 ? 16 : 0;
  const up = `V${top + 16}h${step}v-10h${step}v-6l${step} ${-spire}`;
  const down = `l${step} ${spire}v6h${step}v10h${step}V${HEIGHT}`;

  let windows = '';
  for (let y = top + 22; y < HEIGHT - 6; y += 8) {
    for (let left = x + 4; left < x + width - 5; left += 6) {
      if (scatter(seed + left * 0.37 + y * 1.9) > 0.8) windows += `M${left} ${y}h2v3.5h-2z`;
    }
  }
  return { outline: `M${x} ${HEIGHT}${up}${down}z`, windows };
}

function towers(seed: number, tallest: number): Tower {
  const row: Tower[] = [];
  for (let x = -10; x < WIDTH;) {
    const width = 24 + 6 * Math.floor(scatter(seed + x) * 4);
    row.push(tower(x, width, tallest * (0.45 + 0.55 * scatter(seed + x + 0.5)), seed + x));
    x += width + 2;
  }
  return {
    outline: row.map(({ outline }) => outline).join(''),
    windows: row.map(({ windows }) => windows).join(''),
  };
}

/** Two rows of distant towers. It spans 900 by 140. */
export function SkylineArt({ seed }: { seed: number }): ReactNode {
  const [far, near] = [towers(seed, 122), towers(seed + 7.7, 84)];
  return (
    <>
      <path d={far.outline} fill="#1c2749" />
      <path d={far.windows} fill="#8fa3d8" opacity={0.25} />
      <path d={near.outline} fill="#131b36" />
      <path d={near.windows} fill="#ffd98a" opacity={0.3} />
    </>
  );
}

export const Skyline = memo(function Skyline({ seed }: { seed: number }): ReactNode {
  return (
    <svg
      className="gd-skyline"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      preserveAspectRatio="xMidYMax slice"
      aria-hidden
    >
      <SkylineArt seed={seed} />
    </svg>
  );
});
