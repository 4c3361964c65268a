// The page's side of the service worker.
import { canKeepApp } from './where.ts';
import { TAKE_OVER } from './worker-messages.ts';

const WORKER = '/service-worker.js';
const LONGEST_WAIT_FOR_IDLE_MS = 3000;

const next = (target: EventTarget, type: string): Promise<unknown> =>
  new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

async function whenIdle(): Promise<void> {
  if (document.readyState !== 'complete') await next(window, 'load');
  await new Promise((resolve) => {
    if (!('requestIdleCallback' in globalThis)) setTimeout(resolve, LONGEST_WAIT_FOR_IDLE_MS);
    else requestIdleCallback(resolve, { timeout: LONGEST_WAIT_FOR_IDLE_MS });
  });
}

let registering: Promise<ServiceWorkerRegistration | undefined> | undefined;

/** `undefined` where the browser keeps no app, as with site data blocked. */
export function register(): Promise<ServiceWorkerRegistration | undefined> {
  if (!canKeepApp || import.meta.env.DEV) return Promise.resolve(undefined);
  return (registering ??= whenIdle()
    .then(() => navigator.serviceWorker.register(WORKER))
    .catch(registered));
}

export const registered = async (): Promise<ServiceWorkerRegistration | undefined> =>
  canKeepApp ? navigator.serviceWorker.getRegistration().catch(() => undefined) : undefined;

/** Waits for a worker to get through these states. `false` if it fails instead. */
async function passes(worker: ServiceWorker, ...states: ServiceWorkerState[]): Promise<boolean> {
  while (states.includes(worker.state)) await next(worker, 'statechange');
  return worker.state !== 'redundant';
}

export const installs = (worker: ServiceWorker): Promise<boolean> =>
  passes(worker, 'parsed', 'installing');

export function takeOver(waiting: ServiceWorker): Promise<boolean> {
  waiting.postMessage(TAKE_OVER);
  return passes(waiting, 'installed', 'activating');
}

/** Whether the whole app is kept, once that is settled. */
export async function isKept(): Promise<boolean> {
  const { active, waiting, installing } = (await register()) ?? {};
  return Boolean(active ?? waiting ?? (installing && (await installs(installing))));
}

export const keepNothing = async (): Promise<unknown> => (await registered())?.unregister();

/** Sees to it that the next load gets the server's build. */
export async function keepLatest(): Promise<void> {
  const registration = await registered();
  if (!registration) return;
  await registration.update();
  const { installing } = registration;
  // With no room for the new build, it is better to keep none than to be held on the old one.
  if (installing && !(await installs(installing))) await keepNothing();
  else if (registration.waiting) await takeOver(registration.waiting);
}
