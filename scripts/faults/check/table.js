import { readRecord } from '../../../dist/engine/read-record.js';
import { findGame } from '../../../dist/games/list.js';
import { difference } from './difference.js';
import { checkMoves } from './moves.js';
import { sealOf } from './sight.js';
import { nameAt, replayLog } from './truth.js';
import { checkViews } from './views.js';

function* checkRecord({ record, moments }) {
  if (!record) return;
  const last = moments.at(-1);
  const problem = difference(
    [record.moves, record.names, record.proof?.hash],
    [
      moments.flatMap(({ moves }) => moves),
      last.seats.map((_, index) => nameAt(last, index + 1)),
      sealOf(last.opening),
    ],
  );
  if (problem) yield ['replay', `Of the record's moves, names and hash, ${problem}.`];
  try {
    readRecord(Buffer.from(JSON.stringify(record)), findGame);
  } catch (error) {
    yield ['replay', `The record does not replay. ${error.message}`];
  }
}

function* checkEnding({ moments, record, isCutShort }) {
  const { over, version, asked } = moments.at(-1);
  if (isCutShort || (over && record)) return;
  const waiting = over ? 'gave no record' : `waits for seats [${asked}]`;
  yield ['stuck', `At version ${version} it ${waiting}.`];
}

/** Views are compared field for field, which leaves only the free text of refusals. */
function* checkSecret({ moments, attempts, reads, clients }) {
  const refusals = [
    ...[...attempts, ...reads].map(({ answer }) => answer?.error),
    ...clients.flatMap(({ connections }) =>
      connections.flat().filter(([name]) => name === 'refused'),
    ),
  ];
  if (JSON.stringify(refusals).includes(moments[0].opening.secret)) {
    yield ['secret', "A refusal had the dice's secret in it."];
  }
}

function* checkAll(history) {
  if (history.failure) yield ['client', history.failure];
  if (history.log.length === 0) {
    if (history.id) yield ['lost', 'It was opened, and has no log.'];
    else if (!history.isCutShort) yield ['stuck', 'It could not be opened.'];
    return;
  }
  const table = { ...history, box: findGame(history.request.game) };
  try {
    table.moments = replayLog(table.box, history.log);
  } catch (error) {
    return yield ['replay', `The log does not replay. ${error.message}`];
  }
  for (const check of [checkMoves, checkRecord, checkViews, checkSecret, checkEnding]) {
    yield* check(table);
  }
}

/** Returns what is wrong in a table's history, as `{ check, table, evidence }`. */
export const checkTable = (history) =>
  [...checkAll(history)].map(([check, evidence]) => ({ check, table: history.id, evidence }));
