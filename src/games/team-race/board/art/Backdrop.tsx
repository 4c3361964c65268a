import { memo, type ReactNode } from 'react';
import { GOLD, INK, RED, Toy, WHITE } from './mascots/parts.tsx';
import { Cloud, Flag, Tree } from './props.tsx';

const RAYS = Array.from({ length: 12 }, (_, index) => index * 30);
const PENNANTS = [RED, GOLD, WHITE, '#22d3b8', '#ff9db5'];
const SWAG = { width: 200, sag: 26, pennants: 7 };

// prettier-ignore
const CLOUDS = [[40, -62, 1.2], [215, -50, 0.7], [530, -56, 0.9], [700, -70, 1.1]] as const;

// prettier-ignore
const TREES = [[30, 24, 1], [92, 12, 0.7], [236, 8, 0.6], [575, 10, 0.65], [705, 14, 0.75], [765, 30, 1.1]] as const;

/** One swag of pennants, hung from the origin. */
function Bunting({ first }: { first: number }): ReactNode {
  const { width, sag, pennants } = SWAG;
  return (
    <Toy>
      <path d={`M0 0Q${width / 2} ${2 * sag} ${width} 0`} fill="none" />
      {Array.from({ length: pennants }, (_, index) => {
        const along = (index + 0.5) / pennants;
        const at = `${along * width} ${4 * sag * along * (1 - along)}`;
        return (
          <path
            key={index}
            d="M-10 0h20L0 22z"
            transform={`translate(${at}) rotate(${(0.5 - along) * 52})`}
            fill={PENNANTS[(first + index) % PENNANTS.length]}
          />
        );
      })}
    </Toy>
  );
}

/** Race day, to fill its positioned parent. `--horizon` is where the land begins, of 500px. */
export const Backdrop = memo(function Backdrop(): ReactNode {
  return (
    <svg
      className="tr-backdrop"
      viewBox="0 0 800 500"
      preserveAspectRatio="xMidYMin slice"
      aria-hidden
    >
      <rect className="tr-sky" width={800} height={500} />
      <g className="tr-land">
        {RAYS.map((angle) => (
          <path
            key={angle}
            d="M0 0-80-600H80z"
            transform={`translate(400) rotate(${angle})`}
            fill={WHITE}
            opacity={0.11}
          />
        ))}
        {CLOUDS.map(([x, y, scale]) => (
          <g key={x} className="tr-cloud" transform={`translate(${x} ${y}) scale(${scale})`}>
            <Cloud />
          </g>
        ))}
        <path className="tr-hills" d="M0-20q110-44 240-4 150-40 300-4 140-46 260-8v80H0z" />
        <path className="tr-field" d="M0 8q220-34 420-14T800-4v520H0z" />
        <path
          d="M0 150q400-90 800-30v90q-400-60-800 50zM0 350q400-110 800-40v100q-400-70-800 60z"
          fill={INK}
          opacity={0.06}
        />
        {TREES.map(([x, y, scale]) => (
          <g key={x} transform={`translate(${x} ${y}) scale(${scale})`}>
            <Tree />
          </g>
        ))}
        <g transform="translate(170 22) rotate(-4) scale(.75)">
          <Flag />
        </g>
        <g transform="translate(630 22) rotate(4) scale(-.75 .75)">
          <Flag />
        </g>
      </g>
      {[0, 1, 2, 3].map((swag) => (
        <g key={swag} transform={`translate(${swag * SWAG.width} -4)`}>
          <Bunting first={swag * SWAG.pennants} />
        </g>
      ))}
    </svg>
  );
});
