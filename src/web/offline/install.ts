import { useSyncExternalStore } from 'react';

/** Chromium's alone. Other browsers install from their own menus. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

const changes = new EventTarget();
let offer: InstallOffer | undefined;

function keep(event: InstallOffer | undefined): void {
  offer = event;
  changes.dispatchEvent(new Event('change'));
}

/** The offer comes once, soon after the page loads. It is kept for Settings. */
export function keepInstallOffer(): void {
  addEventListener('beforeinstallprompt', (event) => {
    // The browser's own banner could cover a board.
    event.preventDefault();
    keep(event as InstallOffer);
  });
  addEventListener('appinstalled', () => {
    keep(undefined);
    void navigator.storage.persist();
  });
}

function subscribe(notify: () => void): () => void {
  changes.addEventListener('change', notify);
  return () => changes.removeEventListener('change', notify);
}

/** The way to install the app, while the browser offers one. */
export function useInstall(): (() => void) | undefined {
  const open = useSyncExternalStore(subscribe, () => offer);
  return open && (() => void open.prompt().finally(() => keep(undefined)));
}

export const isInstalled = (): boolean => matchMedia('(display-mode: standalone)').matches;
