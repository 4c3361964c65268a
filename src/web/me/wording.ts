import type { TFunction } from 'i18next';
import type { TableSummary } from '../../table/listing.ts';
import type { Results } from '../../table/results.ts';
import { ownAbsence, peopleElsewhere } from './urgency.ts';

/** Such as "Can’t Stop with Ben and 2 bots". */
export function gameAndCompany(t: TFunction, { game, players, freeSeats }: TableSummary): string {
  const title = t('title', { ns: game });
  const people = players.filter(({ key, you }) => key !== undefined && !you);
  const bots = players.filter(({ key }) => key === undefined);
  const company = people.map(({ name }) => name);
  if (bots.length === 1 && people.length === 0) {
    company.push(t(`bots.${bots[0]!.name}.name`, { ns: game }));
  } else if (bots.length > 0) company.push(t('table.bots', { count: bots.length }));

  if (company.length > 0) return t('table.with', { title, company });
  return freeSeats > 0 ? title : t('table.solo', { title });
}

/** Such as "Won" or "9 turns". */
export const outcomeOf = (t: TFunction, { table, verdict }: Results['history'][number]): string =>
  verdict === 'solitaire' && table.ending
    ? t('recent.resigned')
    : t(`recent.${verdict}`, { count: table.turns });

export function statusOf(t: TFunction, table: TableSummary): string {
  const { stage, isWaitingForYou, freeSeats } = table;
  if (stage === 'lobby') {
    if (isWaitingForYou) return t('status.yourStart');
    return freeSeats > 0 ? t('status.freeSeats', { count: freeSeats }) : t('status.notStarted');
  }
  if (isWaitingForYou) return t('status.yourTurn');
  const absence = ownAbsence(table);
  if (absence) return t(absence === 'resigned' ? 'status.resigned' : 'status.standIn');
  const [other, ...more] = peopleElsewhere(table).filter(({ asked }) => asked);
  if (!other) return t('status.underWay');
  return more.length > 0 ? t('status.others') : t('status.theirs', { name: other.name });
}
