import type { Absence } from '../../table/entries.ts';
import type { TableSummary } from '../../table/listing.ts';

export interface MyTable extends TableSummary {
  /** When the guest's time runs out, by this device's clock. */
  readonly deadline?: number;
}

/** The people at a table who are on other devices. */
export const peopleElsewhere = ({ players }: TableSummary): TableSummary['players'] =>
  players.filter(({ key, you, local }) => key !== undefined && !you && !local);

export const ownAbsence = ({ players }: TableSummary): Absence | undefined =>
  players.find(({ you }) => you)?.absence;

/** Bots will wait for ever, so a game against them is pressing only while its clock runs. */
export const isPressing = (table: MyTable): boolean =>
  table.isWaitingForYou && (table.deadline !== undefined || peopleElsewhere(table).length > 0);

const rankOf = (table: MyTable): number =>
  Number(isPressing(table)) + Number(table.isWaitingForYou);
const deadlineOf = ({ deadline = Number.MAX_SAFE_INTEGER }: MyTable): number => deadline;

/** Those that wait for the guest first, by the least time left, and then by the latest change. */
export const byUrgency = (a: MyTable, b: MyTable): number =>
  rankOf(b) - rankOf(a) || deadlineOf(a) - deadlineOf(b) || b.changedAt - a.changedAt;
