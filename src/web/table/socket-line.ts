import type { ClientMessages, ServerMessages } from '../../table/messages.ts';
import { ANSWER_TIMEOUT_MS, keepSocket } from '../socket.ts';
import type { Line, LineListener } from './line.ts';

/** A public line gets the spectator's view, whoever's browser it is in. */
export function socketLine(table: string, listener: LineListener, isPublic: boolean): Line {
  let isLooking = !document.hidden;
  const { socket, reconnect, close } = keepSocket<ServerMessages, ClientMessages>('/', () => ({
    table,
    isPublic,
    isLooking,
    hasRules: true,
  }));
  socket
    .on('table', listener.table)
    .on('step', listener.step)
    .on('moved', listener.moved)
    .on('company', listener.company)
    .on('presence', listener.presence)
    .on('standing', listener.standing)
    .on('refused', listener.refused)
    .on('disconnect', () => listener.offline())
    .on('connect_error', () => listener.offline());

  return {
    move: (request) =>
      new Promise((resolve) => {
        socket.timeout(ANSWER_TIMEOUT_MS).emit('move', request, (silence, answer) => {
          if (silence) reconnect();
          // Here and not after the promise, so that it keeps its place among the other messages.
          else if ('moves' in answer) listener.moved(answer);
          resolve(silence ? undefined : answer);
        });
      }),
    shown: (prompt, seat) => void socket.emit('shown', prompt, seat),
    looking: (value) => void socket.emit('looking', (isLooking = value)),
    reconnect,
    close,
  };
}
