import { within } from '../../../ui/workshop/typed.ts';
import { LIMITS } from '../edition/limits.ts';
import type { Edition } from '../edition/types.ts';
import type { Column } from '../types.ts';

/** The column whose sum is just as likely. */
export const twinOf = (column: Column): Column => 14 - column;

export function withHeight(edition: Edition, columns: readonly Column[], height: number): Edition {
  const changes = columns.map((column) => [column, within(height, LIMITS.height)] as const);
  return { ...edition, heights: { ...edition.heights, ...Object.fromEntries(changes) } };
}
