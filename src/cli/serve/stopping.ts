import type { RunningServer } from '../../server/server.ts';

const ORPHAN_CHECK_MS = 250;
/** Under npm one Ctrl-C may arrive twice: from the terminal, and passed on. */
const ECHO_MS = 500;
/** After the drain, for sockets to close and the database to be left in order. */
const CLOSING_SECONDS = 4;

/** Every acknowledged move is on disk, so stopping at once loses none. */
function stopAtOnce(why: string): never {
  console.error(`parlour: Stopped at once, ${why}.`);
  process.exit(1);
}

/** The first signal drains the server, and a second ends it. */
export function stopWhenAsked(server: RunningServer, drainSeconds: number): void {
  let askedAt: number | undefined;
  const drain = (): void => {
    if (askedAt !== undefined) return;
    askedAt = performance.now();
    const seconds = drainSeconds + CLOSING_SECONDS;
    setTimeout(() => stopAtOnce(`as ${seconds} s were not enough`), seconds * 1000);
    void server.close().then(() => process.exit());
  };
  const onSignal = (): void => {
    if (askedAt === undefined) drain();
    else if (performance.now() - askedAt > ECHO_MS) stopAtOnce('on a second signal');
  };
  process.on('SIGINT', onSignal).on('SIGTERM', onSignal);

  // npm passes a signal on only to its shell, which dies and would leave us running.
  const parent = process.ppid;
  if (process.env.npm_lifecycle_event === 'start') {
    setInterval(() => process.ppid !== parent && drain(), ORPHAN_CHECK_MS);
  }
}
