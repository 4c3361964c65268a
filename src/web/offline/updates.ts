// When a page moves to a later build: at once if it can't go on without, else on the home page.
import { isOnDevice } from './device-ids.ts';
import { installs, register, takeOver } from './registration.ts';
import { followServerBuild } from './server-build.ts';
import './updates.css';

const CHECK_MS = 10_000;
/** Every tab holds this lock while it is anywhere but on the home page. */
const IN_USE = 'parlour.in-use';
/** The router announces its own changes of address under the first two names. */
const MOMENTS = ['pushState', 'replaceState', 'popstate', 'online', 'visibilitychange'];

function isAtServerTable(): boolean {
  const id = /^\/(?:t|tv)\/(.+)/.exec(location.pathname)?.[1];
  return id !== undefined && !isOnDevice(id);
}

const isHome = (): boolean => location.pathname === '/';

/** Not while someone reads a dialog, types a name or opens a table. */
const canReloadUnnoticed = (): boolean =>
  isHome() && !document.querySelector('dialog[open], input:focus, .game-box:disabled');

function atEachMoment(act: () => void): void {
  for (const type of MOMENTS) addEventListener(type, act);
  setInterval(act, CHECK_MS);
  act();
}

/** Settles once this tab has let go of the lock. */
let holding: Promise<unknown> | undefined;

function holdLockAwayFromHome(): void {
  let release: (() => void) | undefined;
  atEachMoment(() => {
    if (isHome()) {
      release?.();
      release = undefined;
    } else if (!release) {
      const held = new Promise<void>((resolve) => (release = resolve));
      holding = navigator.locks?.request(IN_USE, { mode: 'shared' }, () => held).catch(() => {});
    }
  });
}

async function isAnyTabInUse(): Promise<boolean> {
  if (!isHome()) return true;
  await holding;
  const { held = [] } = (await navigator.locks?.query()) ?? {};
  return held.some(({ name }) => name === IN_USE);
}

function updateAtHome(registration: ServiceWorkerRegistration): void {
  const first = navigator.serviceWorker.controller;
  const update = async (): Promise<void> => {
    const isInUse = registration.waiting && (await isAnyTabInUse());
    const { active, waiting } = registration;
    if (isInUse || !canReloadUnnoticed()) return;
    // Another tab may have brought in the new build already.
    const isBehind = active && waiting ? await takeOver(waiting) : first?.state === 'redundant';
    if (isBehind) location.reload();
  };
  const updateOnceInstalled = (): void => {
    if (registration.installing) void installs(registration.installing).then(update);
  };
  registration.addEventListener('updatefound', updateOnceInstalled);
  updateOnceInstalled();
  atEachMoment(() => void update());
  // An installed app may go for weeks without a load, which is when a browser looks by itself.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

export function followUpdates(): void {
  holdLockAwayFromHome();
  // The socket's messages are private to a build.
  atEachMoment(() => {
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
