import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { between, sleep } from '../waiting.js';

/** As in the web app. */
export const ANSWER_TIMEOUT_MS = 5000;
const MAX_BACK_OFF = 8;

/** A socket's refusals have no status. */
const SERVER_FAULTS = ['server-error', 'database-unavailable', 'disk-full', 'shutting-down'];

/** After silence or the server's own fault, the request may or may not have been carried out. */
export const isUndecided = (answer) =>
  !answer || answer.status >= 500 || SERVER_FAULTS.includes(answer.error?.code);

/** It grows with each failure in a row. */
export const backOff = (random, failures = 0) =>
  sleep(between(100, 300, random) * Math.min(2 ** failures, MAX_BACK_OFF));

/** Returns the answer's JSON, with a `status` if it is a refusal, or `undefined` for no answer. */
export async function ask(node, { method = 'POST', path, token, body }) {
  if (node.site.isClosed) return undefined;
  const headers = {
    ...(body && { 'content-type': 'application/json' }),
    ...(token && { authorization: `Bearer ${token}` }),
  };
  const signal = AbortSignal.timeout(ANSWER_TIMEOUT_MS);
  const sent = request(`${node.url}/api${path}`, { method, headers, signal });
  try {
    const [response] = await once(sent.on('error', () => {}).end(JSON.stringify(body)), 'response');
    const answer = await json(response);
    return response.statusCode < 300 ? answer : { ...answer, status: response.statusCode };
  } catch {
    return undefined;
  }
}

/** Asks one node after another, until one decides or the table is closed. */
export async function insist({ site, random, signal }, question, harmless) {
  for (let failures = 0; ; await backOff(random, failures++)) {
    signal.throwIfAborted();
    const answer = await ask(site.anyNode(random), question);
    if (isUndecided(answer)) continue;
    if (!answer.status || (harmless && answer.error?.code === harmless)) return answer;
    throw new Error(`${question.path} was refused: ${JSON.stringify(answer)}`);
  }
}
