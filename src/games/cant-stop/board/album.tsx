import type { ReactNode } from 'react';
import type { Album } from '../../../paper/pictures.ts';
import { pawnStyle } from '../../../ui/Pawn.tsx';
import { PrintedDie } from '../../../ui/PrintedDie.tsx';
import { COLUMNS } from '../columns.ts';
import type { Pictures } from '../print/pictures.ts';
import onPaper from './album.css?inline';
import { Cover } from './Cover.tsx';
import { Climber, Flag, Tent } from './mountain/figures.tsx';
import { layOut, type Layout } from './mountain/layout.ts';
import onScreen from './mountain/mountain.css?inline';
import { Rope } from './mountain/Rope.tsx';
import { Scenery } from './mountain/Scenery.tsx';
import { mountainOutline } from './mountain/terrain.ts';

/** Heights of sky to try, for a layout in which no join between pages cuts through a number. */
const SKIES = [0, -20, -40, 20, 40, 60];

function Mountain({ size, pagesDown, edition, isBare }: Pictures['mountain']): ReactNode {
  const page = size.height / pagesDown;
  const layouts = SKIES.map((sky) => layOut(size, sky, edition));
  const isClear = (layout: Layout): boolean =>
    COLUMNS.map((column) => layout.y(column, layout.top(column))).every(
      (y) => Math.abs(y - Math.round(y / page) * page) > layout.unit / 2,
    );
  const layout = layouts.find(isClear) ?? layouts[0]!;
  return (
    <svg viewBox={`0 0 ${size.width} ${size.height}`}>
      {isBare ? (
        <polygon className="cs-outline" points={mountainOutline(layout)} />
      ) : (
        <Scenery layout={layout} />
      )}
      {COLUMNS.map((column) => (
        <Rope key={column} layout={layout} column={column} />
      ))}
    </svg>
  );
}

/** A piece on a disc, so that its white parts show on white paper. */
const piece = (art: ReactNode, pawn?: number): ReactNode => (
  <svg
    className="cs-piece"
    viewBox="-21 -21 42 42"
    style={pawn === undefined ? {} : pawnStyle(pawn)}
  >
    <circle className="cs-disc" r={20} />
    {art}
  </svg>
);

export const album: Album<Pictures> = {
  styles: [onScreen, onPaper],
  pictures: {
    cover: Cover,
    mountain: Mountain,
    die: PrintedDie,
    climber: ({ isFalling }) =>
      piece(
        <g transform={isFalling ? 'rotate(140)' : 'translate(-1 1)'}>
          <Climber pose={isFalling ? 'falling' : 'climbing'} />
        </g>,
      ),
    tent: ({ pawn }) => piece(<Tent pawn={pawn} />, pawn),
    flag: ({ pawn }) =>
      piece(
        <g transform="translate(-8 13) scale(.85)">
          <Flag pawn={pawn} />
        </g>,
        pawn,
      ),
  },
};
