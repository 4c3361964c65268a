import type { ReactNode } from 'react';
import { scatter } from '../../../../ui/scatter.ts';
import type { Pictures } from '../../print/pictures.ts';
import { rowOf } from '../../track.ts';
import { Tree } from '../art/props.tsx';
import { layoutOf } from './layout.ts';
import { Road } from './Road.tsx';

const BAYS = 6;
const VERGE = 14;
const BETWEEN_TREES = 95;

/** Each page gets a whole number of rows, so that pages are joined on the grass between two. */
export function PrintedTrack({ track, size, pagesDown, start }: Pictures['track']): ReactNode {
  const layout = layoutOf(track, size);
  const { rise } = layout;
  // With one for the starting grid and one for the trees.
  const rows = rowOf(track, track.length) + 3;
  const widest = size.width / (layout.width + 2 * VERGE);
  const room = pagesDown * Math.ceil(Math.max(rows, size.height / widest / rise) / pagesDown);

  const [width, height] = [(size.width / size.height) * room * rise, room * rise];
  const above = Math.floor((room - rows) / 2) + 1;
  const edge = layout.levelOf(track.length) - rise / 2;
  const left = (layout.width - width) / 2;
  const trees = Array.from({ length: Math.floor(width / BETWEEN_TREES) }, (_, tree) => {
    const x = left + (tree + 0.3 + 0.5 * scatter(tree)) * BETWEEN_TREES;
    return `translate(${x} ${edge - 4 - 14 * scatter(tree + 0.5)}) scale(${1 + 0.5 * scatter(tree + 0.2)})`;
  });
  return (
    <svg className="tr-board" viewBox={`${left} ${edge - above * rise} ${width} ${height}`}>
      {trees.map((place) => (
        <g key={place} className="tr-wood" transform={place}>
          <Tree />
        </g>
      ))}
      <Road layout={layout} racers={BAYS} start={start} />
    </svg>
  );
}
