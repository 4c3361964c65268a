// Child processes whose functions the parent calls, one call at a time.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';

const CALL_TIMEOUT_MS = 10 * 60_000;

const leftovers = new Set();
process.on('exit', () => leftovers.forEach((clearAway) => clearAway()));

/** The child works in a folder of its own, where its output goes to a file as a server's log does. */
export async function launch(script) {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
  const log = join(folder, 'log');
  const output = openSync(log, 'w');
  const child = fork(script, {
    cwd: folder,
    env: { ...process.env, NODE_ENV: 'production' },
    execArgv: ['--expose-gc'],
    stdio: ['ignore', output, output, 'ipc'],
  });
  closeSync(output);
  const exited = once(child, 'exit');
  const clearAway = () => {
    child.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    leftovers.delete(clearAway);
  };
  leftovers.add(clearAway);

  const fail = (problem) => {
    const lastWords = leftovers.has(clearAway) ? readFileSync(log, 'utf8').slice(-2000) : '';
    throw new Error(`${basename(script.pathname)} ${problem}.\n${lastWords}`);
  };
  const answer = (name) =>
    Promise.race([
      once(child, 'message', { signal: AbortSignal.timeout(CALL_TIMEOUT_MS) }).then(
        ([{ result }]) => result,
        () => fail(`did not finish "${name}"`),
      ),
      exited.then(() => fail(`stopped in "${name}"`)),
    ]);

  await answer('launch');
  return {
    call(name, ...args) {
      child.send({ name, args }, () => {});
      return answer(name);
    },
    async stop() {
      child.kill('SIGKILL');
      await exited;
      clearAway();
    },
  };
}

/** The child's end. A function that fails ends the process, and the parent shows why. */
export function answerCalls(functions) {
  const send = process.send.bind(process);
  // Or Colyseus would take the parent for a process manager, and report to it.
  process.send = undefined;
  process.on('message', async ({ name, args }) => send({ result: await functions[name](...args) }));
  process.on('disconnect', () => process.exit());
  send({});
}
