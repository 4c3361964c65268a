import { io, type Socket } from 'socket.io-client';
import { followServerBuild } from './offline/server-build.ts';

export const ANSWER_TIMEOUT_MS = 5000;
const LONG_ABSENCE_MS = 5000;

export interface KeptSocket<Incoming extends object, Outgoing extends object> {
  readonly socket: Socket<Incoming, Outgoing>;
  /** A socket is known by the cookie that it was opened with, so a new guest needs this. */
  readonly reconnect: () => void;
  readonly close: () => void;
}

/** A socket that comes back after a lost network or a phone's sleep, with a fresh handshake. */
export function keepSocket<Incoming extends object, Outgoing extends object>(
  namespace: string,
  handshake: () => object,
): KeptSocket<Incoming, Outgoing> {
  const socket = io(namespace, {
    transports: ['websocket'],
    auth: (send) => send(handshake()),
    forceNew: true,
    reconnectionDelay: 300,
    reconnectionDelayMax: 3000,
    timeout: ANSWER_TIMEOUT_MS,
  });
  // A connection may follow an upgrade, and this page would not know the new messages.
  socket.on('connect', () => void followServerBuild());
  const closing = new AbortController();
  const { signal } = closing;
  const reconnect = (): void => {
    if (!signal.aborted) socket.disconnect().connect();
  };

  // After a phone has slept, its socket can look open for a long time and be dead.
  let hiddenAt = Infinity;
  const onVisibilityChange = (): void => {
    if (document.hidden) hiddenAt = Date.now();
    else if (!socket.connected || Date.now() - hiddenAt > LONG_ABSENCE_MS) reconnect();
  };
  addEventListener('online', reconnect, { signal });
  document.addEventListener('visibilitychange', onVisibilityChange, { signal });

  const close = (): void => {
    closing.abort();
    socket.off().disconnect();
  };
  return { socket, reconnect, close };
}
