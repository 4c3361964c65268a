// Flows paragraphs into columns.
import type { Block } from './blocks.ts';
import { RULE, WELL } from './colours.ts';
import { bodyOf, column, inset, strip, type Box, type Size } from './geometry.ts';
import { batches } from './lists.ts';
import type { Pen } from './pen.ts';
import { LEADING, type Style, type Typesetter } from './typesetter.ts';

const GUTTER = 22;
const PICTURE = 42;
const LEAST_COLUMN = 120;
/** The sizes of type to try, as shares of those in `SETTINGS`. */
const SCALES = [1.1, 1, 0.95, 0.9];

interface Setting {
  readonly style: Style;
  readonly above: number;
  readonly indent?: number;
  readonly padding?: number;
}

const SETTINGS: Readonly<Record<Block['kind'], Setting>> = {
  heading: { style: { size: 13, face: 'display' }, above: 13 },
  lead: { style: { size: 12, face: 'bold' }, above: 13 },
  paragraph: { style: { size: 9.5 }, above: 4 },
  bullet: { style: { size: 9.5 }, above: 4, indent: 10 },
  note: { style: { size: 9.5 }, above: 13, padding: 8 },
  step: { style: { size: 10, isMiddle: true }, above: 8, indent: PICTURE + 10 },
};

interface Placed {
  readonly block: Block;
  readonly box: Box;
  readonly style: Style;
}

/** Each column's box, by its number. They are all of one size. */
type Rooms = (column: number) => Box;

type Setter = (blocks: readonly Block[], rooms: Rooms) => Placed[][];

/** Pages of text keep further from the edge than a printer needs. */
export const textAreaOf = (page: Size): Box => inset(bodyOf(page), 22, 11);

/** The left one of two columns for an even number, and the right one for an odd. */
export function halfOf(box: Box, index: number): Box {
  const width = (box.width - GUTTER) / 2;
  return column(box, (index % 2) * (width + GUTTER), width);
}

function textBoxOf({ kind }: Block, box: Box): Box {
  const { indent = 0, padding = 0 } = SETTINGS[kind];
  return inset(column(box, indent), padding);
}

export function drawBlock(pen: Pen, { block, box, style }: Placed, colour: string): void {
  if (block.kind === 'note') pen.panel(box, pen.isSavingInk ? RULE : WELL, 7);
  if (block.kind === 'bullet') {
    const dot = { x: box.x + 1, y: box.y + (style.size * LEADING - 3) / 2, width: 3, height: 3 };
    pen.rectangle(dot, { fill: colour }, 1.5);
  }
  if (block.picture) pen.picture(block.picture, column(box, 0, PICTURE));
  pen.text(
    block.text,
    textBoxOf(block, box),
    block.kind === 'heading' ? { ...style, colour } : style,
  );
}

function flow(
  blocks: readonly Block[],
  rooms: Rooms,
  typesetter: Typesetter,
  scale: number,
): Placed[][] {
  const room = rooms(0);
  const measured = blocks.map((block) => {
    const { style: usual, above, padding = 0 } = SETTINGS[block.kind];
    const style = { ...usual, size: usual.size * scale };
    const text = typesetter.heightOf(block.text, textBoxOf(block, room).width, style);
    const height = Math.min(Math.max(text + 2 * padding, block.picture ? PICTURE : 0), room.height);
    return { block, style, height, above: above * scale };
  });

  const columns: Placed[][] = [[]];
  let used = 0;
  measured.forEach(({ block, style, height, above }, index) => {
    // A heading stays with what follows it.
    const next = block.kind === 'heading' && measured[index + 1];
    const isFull =
      used > 0 && used + above + height + (next ? next.above + next.height : 0) > room.height;
    if (isFull) columns.push([]);
    const top = isFull || used === 0 ? 0 : used + above;
    columns.at(-1)!.push({ block, style, box: strip(rooms(columns.length - 1), top, height) });
    used = top + height;
  });
  return columns;
}

/** The blocks of a last page, in the shortest two columns that hold them. */
function evenedOut(blocks: readonly Block[], rooms: Rooms, set: Setter): Placed[][] {
  for (let height = LEAST_COLUMN; height < rooms(0).height; height += 20) {
    const columns = set(blocks, (index) => strip(rooms(index), 0, height));
    const isCramped = columns.flat().some(({ box }) => box.height === height);
    if (columns.length <= 2 && !isCramped) return columns;
  }
  return set(blocks, rooms);
}

/** Sets the blocks in the largest type that takes no more pages than the smallest does. */
export function pagesOf(
  blocks: readonly Block[],
  rooms: Rooms,
  typesetter: Typesetter,
  columnsAPage: 1 | 2,
): Placed[][] {
  const { pages, set } = SCALES.map((scale) => {
    const set: Setter = (some, where) => flow(some, where, typesetter, scale);
    return { set, pages: batches(set(blocks, rooms), columnsAPage).map((page) => page.flat()) };
  }).reduce((best, next) => (next.pages.length < best.pages.length ? next : best));
  if (columnsAPage === 1) return pages;
  const last = pages.at(-1)!.map(({ block }) => block);
  return pages.with(-1, evenedOut(last, rooms, set).flat());
}
