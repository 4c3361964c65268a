import { pick } from '../../../dist/engine/random.js';
import { between, sleep } from '../waiting.js';

/** As in the web app. */
export const ANSWER_TIMEOUT_MS = 5000;

/** After silence or the server's own fault, the request may or may not have been carried out. */
export const isUndecided = (answer) =>
  !answer || answer.status >= 500 || answer.error?.code === 'server-error';

export const backOff = (random) => sleep(between(100, 400, random));

/** Returns the answer's JSON, with a `status` if it is a refusal, or `undefined` for no answer. */
export async function ask(node, { method = 'POST', path, token, body }) {
  try {
    const response = await fetch(`${node.url}/api${path}`, {
      method,
      headers: {
        ...(body && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS),
    });
    const answer = await response.json();
    return response.ok ? answer : { ...answer, status: response.status };
  } catch {
    return undefined;
  }
}

/** Asks one node after another, until one decides or the table is closed. */
export async function insist({ site, random, signal }, request, harmless) {
  for (; ; await backOff(random)) {
    signal.throwIfAborted();
    const answer = await ask(pick(site.nodes, random), request);
    if (isUndecided(answer)) continue;
    if (!answer.status || (harmless && answer.error?.code === harmless)) return answer;
    throw new Error(`${request.path} was refused: ${JSON.stringify(answer)}`);
  }
}
