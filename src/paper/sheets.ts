// Pages of things to cut out. Neighbours share an edge, so one cut serves both.
import { INK } from './colours.ts';
import { bodyOf, CARD, cellsOf, centred, inset, turned, type Box, type Size } from './geometry.ts';
import { batches } from './lists.ts';
import type { Drawing, Pen } from './pen.ts';
import type { Card, Page } from './print-set.ts';

const TOKEN: Size = { width: 48, height: 48 };
const MARK = { gap: 2, length: 7 };
/** The room that cut marks need on every side. */
export const MARK_ROOM = MARK.gap + MARK.length;
const TOKEN_LINES = { stroke: '#b8b8b8', width: 0.3 };

interface Grid {
  readonly columns: number;
  readonly rows: number;
  readonly box: Box;
}

/** As many as fit, in the middle of the page's width, so that backs lie behind their fronts. */
function gridOf(page: Size, cell: Size): Grid {
  const room = inset(bodyOf(page), MARK_ROOM);
  const columns = Math.floor(room.width / cell.width);
  const rows = Math.floor(room.height / cell.height);
  return { columns, rows, box: centred(room, columns * cell.width, rows * cell.height) };
}

const capacityOf = ({ columns, rows }: Grid): number => columns * rows;

/** A mark outside both ends of every cut. */
export function drawCutMarks(pen: Pen, { columns, rows, box }: Grid): void {
  const marks: string[] = [];
  for (let cut = 0; cut <= columns; cut++) {
    const x = box.x + (cut * box.width) / columns;
    marks.push(`M${x} ${box.y - MARK.gap}v${-MARK.length}`);
    marks.push(`M${x} ${box.y + box.height + MARK.gap}v${MARK.length}`);
  }
  for (let cut = 0; cut <= rows; cut++) {
    const y = box.y + (cut * box.height) / rows;
    marks.push(`M${box.x - MARK.gap} ${y}h${-MARK.length}`);
    marks.push(`M${box.x + box.width + MARK.gap} ${y}h${MARK.length}`);
  }
  pen.path(marks.join(''), { stroke: INK, width: 0.5 });
}

/** Small crosses at a card's corners, which still show once the marks round the sheet are cut off. */
function drawCorners(pen: Pen, { x, y, width, height }: Box): void {
  const crosses = [x, x + width].flatMap((left) =>
    [y, y + height].map((top) => `M${left - 2} ${top}h4M${left} ${top - 2}v4`),
  );
  pen.path(crosses.join(''), { stroke: INK, width: 0.3 });
}

export function cardPages(cards: readonly Card[], size: Size, withBacks: boolean): Page[] {
  // Three rows of upright cards leave no room on Letter for marks and a stamp.
  const [upright, sideways] = [gridOf(size, CARD), gridOf(size, turned(CARD))];
  const grid = capacityOf(sideways) > capacityOf(upright) ? sideways : upright;
  const angle = grid === sideways ? 90 : 0;
  const cells = cellsOf(grid.box, grid.columns, grid.rows);

  const place = (pen: Pen, drawing: Drawing, cell: Box, degrees: number): void =>
    pen.turn(degrees, cell, () => pen.copy(drawing, centred(cell, CARD.width, CARD.height)));

  return batches(cards, cells.length).flatMap((sheet) => {
    const fronts: Drawing = (pen) => {
      sheet.forEach(({ front }, index) => {
        place(pen, front, cells[index]!, angle);
        drawCorners(pen, cells[index]!);
      });
      drawCutMarks(pen, grid);
    };
    // Backs have no marks, which would show on the cards wherever a printer feeds askew.
    const backs: Drawing = (pen) =>
      sheet.forEach(({ back }, index) => {
        const cell = cells[index]!;
        place(pen, back, { ...cell, x: size.width - cell.x - cell.width }, -angle);
      });
    return (withBacks ? [fronts, backs] : [fronts]).map((draw) => ({ size, draw }));
  });
}

export function tokenPages(tokens: readonly Drawing[], size: Size): Page[] {
  const full = gridOf(size, TOKEN);
  return batches(tokens, capacityOf(full)).map((sheet) => ({
    size,
    draw(pen) {
      const rows = Math.ceil(sheet.length / full.columns);
      const grid = { ...full, rows, box: { ...full.box, height: rows * TOKEN.height } };
      const cells = cellsOf(grid.box, grid.columns, rows);
      sheet.forEach((token, index) => pen.copy(token, cells[index]!));
      sheet.forEach((_, index) => pen.rectangle(cells[index]!, TOKEN_LINES));
      drawCutMarks(pen, grid);
    },
  }));
}
