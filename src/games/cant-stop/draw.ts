import { COLUMNS, greatestHeight, heightOf } from './columns.ts';
import type { Column, View } from './types.ts';

const CELL_WIDTH = 5;

const row = (cellAt: (column: Column) => string): string =>
  COLUMNS.map((column) => cellAt(column).padStart(CELL_WIDTH))
    .join('')
    .trimEnd();

function cell(view: View, column: Column, space: number): string {
  if (space > heightOf(view, column)) return '';
  const owner = view.claimed[column];
  if (owner) return space === heightOf(view, column) ? `[${owner}]` : '#';
  const cones = view.banked.map((spaces, index) => (spaces[column] === space ? index + 1 : ''));
  return `${cones.join('')}${view.runners[column] === space ? '^' : ''}` || '.';
}

/** The mountain in characters. A digit is that seat's cone, `^` a runner, and `[1]` a claim. */
export function draw(view: View, names: readonly string[]): string[] {
  const summit = greatestHeight(view);
  const slopes = Array.from({ length: summit }, (_, depth) =>
    row((column) => cell(view, column, summit - depth)),
  );
  const standings = names.map((name, index) => {
    const claimed = COLUMNS.filter((column) => view.claimed[column] === index + 1);
    const score = `${claimed.length}/${view.options.columnsToWin}`;
    return `  ${index + 1}  ${name}  ${score}  ${claimed.map((column) => `[${column}]`).join(' ')}`;
  });
  return [...slopes, row(String), '', ...standings.map((line) => line.trimEnd())];
}
