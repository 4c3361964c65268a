import { useId, type ReactNode } from 'react';
import { scatter } from '../../../../ui/scatter.ts';
import { COLUMNS } from '../../columns.ts';
import { place, type Layout } from './layout.ts';
import { indices, stops } from './paint.tsx';
import { range } from './terrain.ts';

const CLOUD =
  'M-52 6q2-5 12-5 3-7 12-6 5-10 17-8 10-6 19 3 11-3 15 6 9-1 11 5 14 0 18 5zM-20 11h56q-4-3-12-3h-34q-8 0-10 3z';
const BIRD = 'M-6-1Q-3-4 0 0 3-4 6-2';

// Across, down, and size.
// prettier-ignore
const CLOUDS = [[0.14, 0.3, 0.95], [0.85, 0.23, 1.2], [0.97, 0.41, 0.8], [0.3, 0.19, 0.5]] as const;
// prettier-ignore
const BIRDS = [[0.83, 0.33, 0.9], [0.87, 0.31, 0.7], [0.89, 0.345, 0.55]] as const;

/** The dawn, and the far ranges that it rises behind. */
export function Sky({ layout }: { layout: Layout }): ReactNode {
  const { width, height, unit, scale } = layout;
  const id = useId();
  // The sun rises over the lowest crag, or stays behind the mountain if none is low.
  const gap = COLUMNS.reduce((lowest, next) =>
    layout.top(next) < layout.top(lowest) ? next : lowest,
  );
  const sunY = Math.max(height * 0.4, layout.peak(gap) - unit * 1.2);
  const sun = place(Math.max(unit, layout.x(gap) - unit * 0.3), sunY, unit);

  return (
    <g>
      <defs>
        <linearGradient id={`${id}sky`} x2="0" y2="0.7">
          {stops('#1b1f52', '#4c4290', '#c5708f', '#fba579', '#ffdf9e')}
        </linearGradient>
        <radialGradient id={`${id}glow`}>
          {stops('#ffeab0', '#ffc98a66', '#ffb58000')}
        </radialGradient>
        <linearGradient id={`${id}ray`}>
          {stops('#ffe6b040', '#ffc9a014', '#ffc9a000')}
        </linearGradient>
        <linearGradient id={`${id}cloud`} x2="0" y2="1">
          {stops('#a982b8', '#f0a9ac', '#ffd9b0')}
        </linearGradient>
        <linearGradient id={`${id}range`} x2="0" y2="0.45">
          {stops('#b9779c', '#f3ad9a')}
        </linearGradient>
      </defs>

      <rect width={width} height={height} fill={`url(#${id}sky)`} />
      {indices(60).map((star) => (
        <circle
          key={star}
          cx={scatter(star) * width}
          cy={scatter(star + 0.4) * height * 0.3}
          r={0.5 + scatter(star + 0.7) * scale * 0.7}
          fill="#fff"
          opacity={0.85 * (1 - scatter(star + 0.4))}
        />
      ))}
      <g className="cs-sun">
        <g transform={sun}>
          {indices(9).map((ray) => (
            <path
              key={ray}
              d="M0 0 13-1.1v2.2z"
              transform={`rotate(${-8 - ray * 21})`}
              fill={`url(#${id}ray)`}
            />
          ))}
          <circle r={5.5} fill={`url(#${id}glow)`} />
          <circle r={1.3} fill="#fff5d1" opacity={0.35} />
          <circle r={1.05} fill="#fff8dc" />
        </g>
      </g>
      {CLOUDS.map(([x, y, size]) => (
        <path
          key={x}
          d={CLOUD}
          transform={place(x * width, y * height, scale * size)}
          fill={`url(#${id}cloud)`}
          opacity={0.75}
        />
      ))}
      {BIRDS.map(([x, y, size]) => (
        <path
          key={x}
          d={BIRD}
          transform={place(x * width, y * height, scale * size)}
          fill="none"
          stroke="#3d2c5e"
          strokeWidth={1.3}
          strokeLinecap="round"
        />
      ))}
      <polygon points={range(layout, 0.6, 3)} fill={`url(#${id}range)`} />
      <polygon points={range(layout, 0.7, 40)} fill="#96689a" />
      <polygon points={range(layout, 0.8, 71)} fill="#65508a" />
    </g>
  );
}
