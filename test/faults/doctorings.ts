// Faults to plant in a sound history, each with the check that must find it.
const isGame = (game) => (history) => history.request.game === game && history.clients.length > 0;
const isOpenGame = isGame('cant-stop');
const isSecretGame = (history) => isGame('gangsters-dilemma')(history) && history.guests.length > 1;
const isDeserted = ({ clients }) => clients.length === 0;

const entryOf = (row) => JSON.parse(row.entry);
const acknowledged = ({ attempts }) => attempts.findLast(({ answer }) => answer?.version);
const triesLike = ({ attempts }, { seat, prompt }) =>
  attempts.filter((attempt) => attempt.seat === seat && attempt.prompt === prompt);
const messages = ({ connections }) => connections.flat();
const firstOf = (client, wanted) => messages(client).find(([name]) => name === wanted)[1];
const refusal = (code, message = 'No.') => ({ error: { code, message } });

/** A connection with a step that has another after it, and the place of the first. */
function stepsInARow({ clients }) {
  const isStep = ([name]) => name === 'step';
  const all = clients.flatMap(({ connections }) => connections);
  const connection = all.find((received) => received.filter(isStep).length > 1);
  return [connection, connection.findIndex(isStep)];
}

function showAnotherSeatsView({ clients: [first, second] }) {
  const stepsOf = (client) =>
    messages(client).flatMap(([name, step]) => (name === 'step' ? step : []));
  const others = new Map(stepsOf(second).map(({ version, view }) => [version, view]));
  for (const step of stepsOf(first)) step.view = others.get(step.version) ?? step.view;
}

// prettier-ignore
export const DOCTORINGS = [
  ['an acknowledged move that is not in the log', 'lost', /the log has nothing/, isOpenGame,
    (history) => history.log.splice(acknowledged(history).answer.version - 1)],
  ['a move acknowledged at another version', 'lost', /the log has .* at version/, isOpenGame,
    (history) => acknowledged(history).answer.version--],
  ['a move stored twice', 'replay', /not legal/, isOpenGame,
    ({ log }) => log.push({ ...log.at(-1), sequence: log.length + 1 })],
  ['a gap in the log', 'replay', /Entry 9: It is missing/, isOpenGame,
    ({ log }) => log.splice(8, 1)],
  ['a move that nobody sent', 'unsent', /was sent \[\]/, isOpenGame,
    (history) => {
      const unsent = triesLike(history, acknowledged(history));
      history.attempts = history.attempts.filter((attempt) => !unsent.includes(attempt));
    }],
  ['a refused move that was stored', 'unsent', /too-fast/, isOpenGame,
    (history) => {
      for (const attempt of triesLike(history, acknowledged(history))) attempt.answer = refusal('too-fast');
    }],
  ["a bot's move for a person who is there", 'unsent', /"by":"bot"/, isOpenGame,
    ({ log }) => {
      const row = log.find((row) => entryOf(row).type === 'move' && !entryOf(row).by);
      row.entry = JSON.stringify({ ...entryOf(row), by: 'bot' });
    }],
  ['a repeat that is refused', 'refusal', /already-answered/, isOpenGame,
    (history) => history.attempts.push({ ...acknowledged(history), answer: refusal('already-answered') })],
  ['two winners of a race', 'race', /both won/, isOpenGame,
    (history) => history.attempts.push({ ...acknowledged(history), move: 'another' })],
  ['a record that lacks a move', 'replay', /record's moves/, isOpenGame,
    ({ record }) => record.moves.pop()],
  ['dice that the proof does not give', 'replay', /dice proof fails/, isOpenGame,
    ({ record }) => record.proof.randomness.fill('0'.repeat(64))],
  ['a step that never came', 'order', /after version/, isSecretGame,
    (history) => {
      const [connection, place] = stepsInARow(history);
      connection.splice(place, 1);
    }],
  ['a step that came twice', 'order', /after version/, isSecretGame,
    (history) => {
      const [connection, place] = stepsInARow(history);
      connection.splice(place, 0, connection[place]);
    }],
  ['a new connection that goes back in time', 'order', /got "table"/, isOpenGame,
    ({ clients: [client] }) => client.connections.push([messages(client).find(([name]) => name === 'table')])],
  ['a client on a deaf node', 'behind', /Guest 1 was left at version/, isOpenGame,
    ({ clients: [client] }) => (client.connections = [[messages(client).find(([name]) => name === 'table')]])],
  ["another seat's view", 'view', /Guest 1 got "step".*view/, isSecretGame, showAnotherSeatsView],
  ["the dice's secret in a view", 'view', /dice.secret is .*should be absent/, isOpenGame,
    ({ clients, log }) => (firstOf(clients[0], 'table').dice.secret = entryOf(log[0]).secret)],
  ["the dice's secret in a refusal", 'secret', /refusal/, isOpenGame,
    ({ reads, log }) => reads.push({ answer: { status: 500, ...refusal('server-error', log[0].entry) } })],
  ['a record given out during the game', 'view', /over HTTP/, isOpenGame,
    ({ reads, record }) => reads.push({ isRecord: true, answer: { ...record, moves: record.moves.slice(0, 9) } })],
  ['a clock that never runs out', 'stuck', /waits for seats/, isDeserted,
    (history) => {
      history.log.splice(history.log.findIndex((row) => entryOf(row).type === 'away'));
      delete history.record;
    }],
].map(([fault, check, evidence, isFit, doctor]) => ({ fault, check, evidence, isFit, doctor }));
