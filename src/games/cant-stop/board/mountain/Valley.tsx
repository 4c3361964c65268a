import { useId, type ReactNode } from 'react';
import { scatter } from '../../../../ui/scatter.ts';
import { place, type Layout } from './layout.ts';
import { indices, stops } from './paint.tsx';
import { foothill } from './terrain.ts';

const PINE = 'M0-26 6-14H3L9-4H5L11 6H-11L-5-4H-9L-3-14H-6Z';
const PINE_IN_SUN = 'M0-26V6H-11L-5-4H-9L-3-14H-6Z';

const Hut = (): ReactNode => (
  <g stroke="#14232b" strokeLinejoin="round">
    <path d="M9-9v-8h4v11z" fill="#6d6a80" />
    <path d="M-17 11V-2L0-13 17-2v13z" fill="#8a5a3a" />
    <path d="M-17 2h34m-34 4.5h34" stroke="#5f3b27" strokeWidth={0.7} />
    <path d="M-21-1 0-16 21-1l-1.5 2.5L0-12-19.5 1.5z" fill="#f3e3dc" />
    <path d="M-12 1h7v6h-7zm9.5-8h5v4h-5z" fill="#ffd98a" />
    <path d="M3 1h7v10H3z" fill="#4a2c22" />
  </g>
);

const Tarn = ({ fill }: { fill: string }): ReactNode => (
  <>
    <path
      d="M-52 3q6-8 36-8 20-3 42 0 28 1 26 7-8 8-50 8-58 1-54-7z"
      fill={fill}
      stroke="#16323a"
    />
    <path d="M-30 0h22m6 4h26M14-1h16" stroke="#fff3dc" strokeLinecap="round" opacity={0.6} />
    <path d="m-60 8 3-6 6-1 4 7zM46 9l2-4h5l3 4z" fill="#5d6485" />
  </>
);

/** The forest at the mountain's foot, and the meadow where the climbers wait. */
export function Valley({ layout }: { layout: Layout }): ReactNode {
  const { width, height, unit, scale, ground } = layout;
  const id = useId();
  const meadow = ground + unit * 0.55;
  const across = indices(Math.ceil(width / unit) * 3 + 1).map((step) => (step * unit) / 3);
  const hills = across.map((x) => `${x},${ground - foothill(layout, x)}`).join(' ');

  return (
    <g>
      <defs>
        <linearGradient id={`${id}grass`} x2="0" y2="1">
          {stops('#3f7561', '#27514b', '#17343a')}
        </linearGradient>
        <linearGradient id={`${id}water`} x2="0" y2="1">
          {stops('#6c578b', '#e79a95', '#ffd2a0')}
        </linearGradient>
      </defs>
      <polygon points={`0,${height} ${hills} ${width},${height}`} fill="#25444f" />
      {across.map((left, pine) => {
        const x = left + scatter(pine) * unit * 0.3;
        const rise = foothill(layout, x);
        const size = 0.3 + scatter(pine + 9) * 0.22 + (rise / unit) * 0.45;
        return (
          <g key={pine} transform={place(x, ground - rise * (pine % 2 ? 0.9 : 0.3), scale * size)}>
            <path d={PINE} fill={pine % 2 ? '#233f52' : '#1b3d44'} />
            <path d={PINE_IN_SUN} fill={pine % 2 ? '#35596a' : '#35695f'} />
          </g>
        );
      })}
      <rect y={ground} width={width} height={height - ground} fill={`url(#${id}grass)`} />
      {across.map((x, tuft) => (
        <circle
          key={tuft}
          cx={x + scatter(tuft + 3) * unit}
          cy={ground + unit * (0.15 + 0.8 * scatter(tuft + 0.6))}
          r={scale * 0.8}
          fill={tuft % 3 ? '#6fa783' : '#ffd9c0'}
          opacity={0.7}
        />
      ))}
      <g transform={place(layout.x(3.5), meadow + unit * 0.03, scale * 0.85)}>
        <Hut />
      </g>
      <g transform={place(layout.x(10.7), meadow - unit * 0.08, scale * 0.85)}>
        <Tarn fill={`url(#${id}water)`} />
      </g>
    </g>
  );
}
