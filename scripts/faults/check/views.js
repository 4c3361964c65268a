// Checks all that clients received. One fault spoils all that follows, so each gives only its first.
import { isUndecided } from '../load/http.js';
import { difference, quote } from './difference.js';
import { Sight } from './sight.js';

export const REFUSAL = {
  code: (code) => /^[a-z-]+$/.test(code),
  message: (text) => text?.length > 0,
};

const isFaultOfServer = (got) => isUndecided(got) && !difference(got, { error: REFUSAL });

/** A message's arguments as they must be, at the moment that it is about. */
const ARGUMENTS = {
  table: (sight, moment) => [sight.snapshot(moment), sight.history(moment), null],
  step: (sight, moment) => [sight.step(moment)],
  moved: (sight, moment) => [sight.moved(moment)],
  'worked out': (sight, moment) => [sight.step(moment)],
  company: (sight, moment) => [sight.company(moment)],
  presence: (sight, moment) => [sight.presence(moment)],
  standing: (sight, moment) => [
    sight.ownSettings(moment),
    sight.prompts(moment),
    sight.seatAt(moment),
  ],
  refused: () => [isFaultOfServer],
};

/** A connection begins at any version that the client has not passed, and then misses none. */
function isInOrder(name, version, { reached, isConnected }) {
  if (name === 'table') return isConnected ? version === reached + 1 : version >= reached;
  if (name === 'refused') return true;
  return isConnected && version === reached + Number(['step', 'moved', 'company'].includes(name));
}

function* checkClient(table, { name: viewer, connections }) {
  const { moments, guests, isCutShort } = table;
  const sight = new Sight(
    table,
    guests.find(({ name }) => name === viewer),
  );
  const who = viewer ?? 'A spectator';
  let reached = 0;

  for (const [index, messages] of connections.entries()) {
    let isConnected = false;
    for (const [name, ...given] of messages) {
      const version = given[0]?.version ?? reached + Number(name === 'company');
      const place = () => `${who} got "${name}" for version ${version} on connection ${index + 1}`;
      if (!isInOrder(name, version, { reached, isConnected })) {
        return yield ['order', `${place()}, after version ${reached}.`];
      }
      if (version > moments.length) {
        return yield ['view', `${place()}, and the log ends at ${moments.length}.`];
      }
      const problem = difference(given, ARGUMENTS[name]?.(sight, moments[version - 1]));
      if (problem) return yield ['view', `${place()}, where ${problem}.`];
      if (name !== 'company') reached = version;
      isConnected ||= name === 'table';
    }
  }
  if (reached < moments.length && !isCutShort) {
    yield ['behind', `${who} was left at version ${reached}, and the log has ${moments.length}.`];
  }
}

function problemWithRead(table, { name, isRecord, answer }) {
  if (answer.status) {
    const isExpected = answer.status >= 500 || (isRecord && answer.error?.code === 'not-over');
    return isExpected
      ? difference(answer, { status: answer.status, error: REFUSAL })
      : quote(answer);
  }
  // One that was given out early is shorter than the last.
  if (isRecord) return table.record && difference(answer, table.record);
  const moment = table.moments[answer.version - 1];
  const sight = new Sight(
    table,
    table.guests.find((guest) => guest.name === name),
  );
  return difference(answer, moment && sight.snapshot(moment));
}

export function* checkViews(table) {
  for (const client of table.clients) yield* checkClient(table, client);
  for (const read of table.reads) {
    const problem = problemWithRead(table, read);
    if (problem) return yield ['view', `${read.name} read it over HTTP, and ${problem}.`];
  }
}
