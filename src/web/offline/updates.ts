// When a page moves to a later build: at once if it can't go on without, else on the home page.
import { isOnDevice } from './device-ids.ts';
import { installs, keepLatest, register, takeOver } from './registration.ts';
import './updates.css';

const CHECK_MS = 10_000;
const ANSWER_MS = 4000;
/** Every tab holds this lock while it is anywhere but on the home page. */
const IN_USE = 'parlour.in-use';

/** The entry script's name has a hash that covers all the code. */
const buildOf = (page: Document): string | undefined =>
  page.querySelector('script[src^="/assets/"]')?.getAttribute('src') ?? undefined;

async function serverBuild(): Promise<string | undefined> {
  // The query takes the request past the service worker.
  const response = await fetch('/?build', { signal: AbortSignal.timeout(ANSWER_MS) });
  return buildOf(new DOMParser().parseFromString(await response.text(), 'text/html'));
}

function reload(): Promise<never> {
  location.reload();
  return new Promise(() => {});
}

async function moveIfBehind(): Promise<void> {
  const [own, build] = [buildOf(document), await serverBuild()];
  const state = history.state as { reloadedFor?: string } | null;
  // A reload that brought the same build again would do so for ever.
  const reloadedFor = `${own} ${build}`;
  if (!build || build === own || state?.reloadedFor === reloadedFor) return;
  await keepLatest();
  history.replaceState({ ...(history.state as object), reloadedFor }, '');
  await reload();
}

let following: Promise<void> | undefined;

/** Reloads into the server's build if that is another. It resolves only if the page stays. */
export const followServerBuild = (): Promise<void> =>
  (following ??= moveIfBehind()
    .catch(() => {})
    .finally(() => (following = undefined)));

/** Resolves once a failure is known to be no sign of an upgrade. */
export const unlessUpdating = (): Promise<void> => following ?? Promise.resolve();

function isAtServerTable(): boolean {
  const id = /^\/(?:t|tv)\/(.+)/.exec(location.pathname)?.[1];
  return id !== undefined && !isOnDevice(id);
}

const isHome = (): boolean => location.pathname === '/';
const isUndisturbed = (): boolean =>
  isHome() && !document.querySelector('dialog[open], input:focus, .game-box:disabled');

function onEachMoment(act: () => void): void {
  // The router announces its own changes of address under the first two names.
  for (const type of ['pushState', 'replaceState', 'popstate', 'online'])
    addEventListener(type, act);
  document.addEventListener('visibilitychange', act);
  setInterval(act, CHECK_MS);
  act();
}

function markUse(): () => void {
  let release: (() => void) | undefined;
  return () => {
    if (isHome()) release = void release?.();
    else if (!release) {
      const held = new Promise<void>((resolve) => (release = resolve));
      navigator.locks?.request(IN_USE, { mode: 'shared' }, () => held).catch(() => {});
    }
  };
}

function updateAtHome(registration: ServiceWorkerRegistration): void {
  const update = async (): Promise<void> => {
    if (!registration.waiting || !registration.active) return;
    const { held = [] } = (await navigator.locks?.query()) ?? {};
    const { waiting } = registration;
    if (!waiting || !isUndisturbed() || held.some(({ name }) => name === IN_USE)) return;
    if (await takeOver(waiting)) await reload();
  };
  const updateOnceInstalled = (): void => {
    if (registration.installing && registration.active) {
      void installs(registration.installing).then(update);
    }
  };
  registration.addEventListener('updatefound', updateOnceInstalled);
  updateOnceInstalled();
  onEachMoment(() => void update());
  // An installed app may go for weeks without a load, which is when a browser looks by itself.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

export function followUpdates(): void {
  onEachMoment(markUse());
  // The socket's messages are private to a build.
  onEachMoment(() => {
    if (isAtServerTable() && !document.hidden) void followServerBuild();
  });
  // Code that fails to load may have gone with an upgrade. Until that is known, nothing complains.
  addEventListener('vite:preloadError', () => {
    const { classList } = document.documentElement;
    classList.add('updating');
    void followServerBuild().then(() => classList.remove('updating'));
  });
  void register().then((registration) => registration && updateAtHome(registration));
}
