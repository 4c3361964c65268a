// Moves a page that can't go on with its own build to the server's.
import { keepLatest, keepNothing } from './registration.ts';

const ANSWER_MS = 4000;

/** Kept in `history.state`, which outlasts a reload and which no setting can block. */
interface Attempts {
  readonly move: string;
  readonly count: number;
}

/** The entry script's name has a hash that covers all the code. */
const buildOf = (page: Document): string | undefined =>
  page.querySelector('script[src^="/assets/"]')?.getAttribute('src') ?? undefined;

async function serverBuild(): Promise<string | undefined> {
  // The query takes the request past the service worker.
  const response = await fetch('/?build', { signal: AbortSignal.timeout(ANSWER_MS) });
  return buildOf(new DOMParser().parseFromString(await response.text(), 'text/html'));
}

async function moveIfBehind(): Promise<void> {
  const [own, build] = [buildOf(document), await serverBuild()];
  if (!build || build === own) return;

  // If a reload brings the old build again, the kept app may be to blame. After that, give up.
  const move = `${own} ${build}`;
  const before = (history.state as { updates?: Attempts } | null)?.updates;
  const count = before?.move === move ? before.count : 0;
  if (count === 0) await keepLatest();
  else if (count === 1 && navigator.serviceWorker?.controller) await keepNothing();
  else return;

  const updates: Attempts = { move, count: count + 1 };
  history.replaceState({ ...(history.state as object), updates }, '');
  location.reload();
  await new Promise(() => {});
}

let following: Promise<void> | undefined;

/** Reloads into the server's build if that is another. It resolves only if the page stays. */
export const followServerBuild = (): Promise<void> =>
  (following ??= moveIfBehind()
    .catch(() => {})
    .finally(() => (following = undefined)));

/** Resolves once a failure is known to be no sign of an upgrade. */
export const unlessUpdating = (): Promise<void> => following ?? Promise.resolve();
