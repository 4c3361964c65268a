import { memo, useId, type ReactNode } from 'react';
import { scatter } from '../../../../ui/scatter.ts';
import { COLUMNS } from '../../columns.ts';
import { place, type Layout } from './layout.ts';
import { mountainOutline, range, shadedFace, snow } from './terrain.ts';

const CLOUD =
  'M-40 6a7 7 0 0 1 8-9 11 11 0 0 1 19-7 14 14 0 0 1 26 1 9 9 0 0 1 14 6 6 6 0 0 1 9 9z';
const PINE = 'M0-26 6-14H3L9-4H5L11 6H-11L-5-4H-9L-3-14H-6Z';
const CLOUDS = [
  [0.13, 0.27, 1],
  [0.86, 0.2, 1.25],
  [0.95, 0.4, 0.75],
] as const;

const indices = (length: number): number[] => Array.from({ length }, (_, index) => index);

const stops = (...colours: string[]): ReactNode =>
  colours.map((colour, index) => (
    <stop key={index} offset={index / (colours.length - 1)} stopColor={colour} />
  ));

/** The mountain at dawn. Nothing here depends on the game. */
export const Scenery = memo(function Scenery({ layout }: { layout: Layout }): ReactNode {
  const { width, height, unit, scale, ground } = layout;
  const id = useId();
  const outline = mountainOutline(layout);
  const sun = { cx: Math.max(unit, layout.x(2) - unit * 0.3), cy: layout.peak(2) - unit * 1.2 };

  return (
    <g>
      <defs>
        <linearGradient id={`${id}sky`} x2="0" y2="0.75">
          {stops('#232557', '#56458c', '#c5708f', '#fba579', '#ffdf9e')}
        </linearGradient>
        <linearGradient id={`${id}rock`} x1="0.25" x2="0.6" y2="1">
          {stops('#a5779b', '#6c578b', '#3a3566')}
        </linearGradient>
        <linearGradient id={`${id}snow`}>{stops('#ffd9c0', '#ffe9dd', '#d5c8f0')}</linearGradient>
        <radialGradient id={`${id}glow`}>
          {stops('#ffeab0', '#ffc98a66', '#ffb58000')}
        </radialGradient>
        <linearGradient id={`${id}mist`} x2="0" y2="1">
          {stops('#d9a3c000', '#d9a3c038')}
        </linearGradient>
        <clipPath id={`${id}mountain`}>
          <polygon points={outline} />
        </clipPath>
      </defs>

      <rect width={width} height={height} fill={`url(#${id}sky)`} />
      {indices(46).map((star) => (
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
        <circle {...sun} r={unit * 5.5} fill={`url(#${id}glow)`} />
        <circle {...sun} r={unit * 1.05} fill="#fff5d1" />
      </g>
      {CLOUDS.map(([x, y, size]) => (
        <path
          key={x}
          d={CLOUD}
          transform={place(x * width, y * height, scale * size)}
          fill="#ffd9d0"
          opacity={0.4}
        />
      ))}
      <polygon points={range(layout, 0.6, 3)} fill="#cf8c9c" />
      <polygon points={range(layout, 0.72, 40)} fill="#93688f" />

      <polygon points={outline} fill={`url(#${id}rock)`} />
      <g clipPath={`url(#${id}mountain)`}>
        <polygon points={snow(layout)} fill={`url(#${id}snow)`} />
        {COLUMNS.map((column) => (
          <polygon key={column} points={shadedFace(layout, column)} fill="#2a2166" opacity={0.26} />
        ))}
        <polygon
          points={outline}
          fill="none"
          stroke="#ffd2ae"
          strokeWidth={scale * 2}
          opacity={0.6}
        />
      </g>

      <rect y={ground - unit * 2.5} width={width} height={unit * 2.5} fill={`url(#${id}mist)`} />
      {indices(Math.ceil(width / unit) * 2).map((pine) => {
        const x = (pine + scatter(pine)) * unit * 0.5;
        const isUnderRopes = Math.abs(x - width / 2) < layout.columnWidth * 5.45;
        const size = (isUnderRopes ? 0.3 : 0.8) + scatter(pine + 9) * (isUnderRopes ? 0.22 : 0.7);
        const transform = place(x, ground + scale * 2, scale * size);
        return (
          <path key={pine} d={PINE} transform={transform} fill={pine % 2 ? '#1f3d48' : '#284f52'} />
        );
      })}
      <rect y={ground} width={width} height={height - ground} fill="#1d3a41" />
      <rect y={ground} width={width} height={scale * 2.5} fill="#3b6b5e" />
    </g>
  );
});
