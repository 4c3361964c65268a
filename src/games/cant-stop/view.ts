import { COLUMNS, emptyColumns, RUNNERS } from './columns.ts';
import type { ByColumn, Column, State, View } from './types.ts';

function withoutZeros(values: readonly number[]): ByColumn {
  const byColumn: Record<Column, number> = {};
  for (const column of COLUMNS) if (values[column]) byColumn[column] = values[column];
  return byColumn;
}

function withZeros(byColumn: ByColumn): number[] {
  const values = emptyColumns();
  for (const column of COLUMNS) values[column] = byColumn[column] ?? 0;
  return values;
}

/** Can't Stop has no secrets, so everyone has the same view. */
export const viewOf = (state: State): View => ({
  options: state.options,
  banked: state.banked.map(withoutZeros),
  runners: withoutZeros(state.runners),
  claimed: withoutZeros(state.owners),
  seat: state.seat,
  phase: state.phase,
  dice: state.dice,
  turn: state.turn,
  ...(state.edition && { edition: state.edition }),
});

export const stateOf = (view: View): State => ({
  options: view.options,
  banked: view.banked.map(withZeros),
  runners: withZeros(view.runners),
  owners: withZeros(view.claimed),
  freeRunners: RUNNERS - Object.keys(view.runners).length,
  seat: view.seat,
  phase: view.phase,
  dice: view.dice,
  turn: view.turn,
  ...(view.edition && { edition: view.edition }),
});
