// A board is drawn once, at full size, and each page shows a tile of it.
import { FAINT_INK, INK, WHITE } from './colours.ts';
import {
  bodyOf,
  cellsOf,
  centred,
  column,
  inset,
  strip,
  turned,
  type Box,
  type Size,
} from './geometry.ts';
import type { Drawing, Pen } from './pen.ts';
import type { Board, Page, PageGrid } from './print-set.ts';
import { drawCutMarks, MARK_ROOM } from './sheets.ts';
import type { Words } from './words.ts';

const HEAD = 44;
const MAP: Size = { width: 120, height: HEAD - 4 };
const NARROWEST_ON_MAP = 14;
const TARGET = 9;

interface Tiling extends PageGrid {
  readonly tile: Box;
}

/** A letter for the column and a number for the row, as on a map. */
const nameOf = ({ columns }: Tiling, index: number): string =>
  String.fromCharCode(65 + (index % columns)) + (Math.floor(index / columns) + 1);

function drawMap(pen: Pen, head: Box, tiling: Tiling, here: number, colour: string): void {
  const { columns, rows, tile } = tiling;
  const scale = Math.min(MAP.width / (columns * tile.width), MAP.height / (rows * tile.height));
  // A long, narrow board would be a mere line.
  const width = columns * Math.max(tile.width * scale, NARROWEST_ON_MAP);
  const height = rows * tile.height * scale;
  const map = { x: head.x + head.width - width, y: head.y + 1, width, height };
  cellsOf(map, columns, rows).forEach((cell, index) => {
    const isHere = index === here;
    pen.rectangle(cell, { fill: isHere ? colour : WHITE, stroke: colour, width: 0.5 });
    if (cell.height < 9) return;
    const style = { size: 7, face: 'bold', align: 'centre', isMiddle: true } as const;
    pen.text(nameOf(tiling, index), cell, { ...style, colour: isHere ? WHITE : colour });
  });
}

/** Targets on each edge that meets another tile. Their halves make a whole when the two are joined. */
function drawTargets(pen: Pen, { columns, rows, tile }: Tiling, index: number): void {
  const [across, down] = [index % columns, Math.floor(index / columns)];
  const [left, right] = [tile.x, tile.x + tile.width];
  const [top, bottom] = [tile.y, tile.y + tile.height];
  const xs = [...(across > 0 ? [left] : []), ...(across < columns - 1 ? [right] : [])];
  const ys = [...(down > 0 ? [top] : []), ...(down < rows - 1 ? [bottom] : [])];
  const spots = [
    ...xs.flatMap((x) => [top + TARGET, bottom - TARGET].map((y) => ({ x, y }))),
    ...ys.flatMap((y) => [left + TARGET, right - TARGET].map((x) => ({ x, y }))),
  ];
  for (const { x, y } of spots) {
    const ring = centred({ x, y, width: 0, height: 0 }, TARGET);
    pen.rectangle(ring, { fill: WHITE, stroke: INK, width: 0.5 }, TARGET / 2);
    pen.path(`M${ring.x} ${y}h${TARGET}M${x} ${ring.y}v${TARGET}`, { stroke: INK, width: 0.5 });
  }
}

export function boardPages(board: Board, paper: Size, colour: string, t: Words): Page[] {
  const size = board.isLandscape ? turned(paper) : paper;
  const tile = inset(strip(bodyOf(size), HEAD), MARK_ROOM);
  const tiling = { ...board.pagesFor(tile), tile };
  const { columns, rows } = tiling;
  const drawing: Drawing = (pen, box) => board.draw(pen, box, tiling);

  return Array.from({ length: columns * rows }, (_, index) => ({
    size,
    draw(pen, body) {
      const head = inset(strip(body, 0, HEAD), MARK_ROOM, 0);
      const words = column(head, 0, head.width - MAP.width - 10);
      const title = t('paper.tile', { name: nameOf(tiling, index) });
      pen.text(title, strip(words, 0, 19), { size: 14, face: 'display', colour });
      const advice = t(columns * rows > 1 ? 'paper.join' : 'paper.trim');
      pen.text(advice, strip(words, 19, 23), { size: 8.5, colour: FAINT_INK });
      drawMap(pen, head, tiling, index, colour);

      const whole = {
        x: tile.x - (index % columns) * tile.width,
        y: tile.y - Math.floor(index / columns) * tile.height,
        width: columns * tile.width,
        height: rows * tile.height,
      };
      // A little of each neighbour shows, so that a cut that strays leaves no white line.
      pen.within(inset(tile, -1.5), 0, () => pen.copy(drawing, whole));
      drawTargets(pen, tiling, index);
      drawCutMarks(pen, { columns: 1, rows: 1, box: tile });
    },
  }));
}
