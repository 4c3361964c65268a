import type { Line, LineListener } from '../table/line.ts';
import type { DeviceVisit } from './device-visit.ts';
import { refusalOf } from './refusal-of.ts';

/** The line to a table that this device runs. Only such a table loads the code that runs it. */
export function deviceLine(id: string, listener: LineListener): Line {
  const visiting = import('./device-visit.ts').then((code) => code.visit(id, listener));
  const refuse = (error: unknown): void => listener.refused(refusalOf(error));
  const whenThere = (act: (visit: DeviceVisit) => unknown): void =>
    void visiting.then(act).catch(refuse);

  whenThere((visit) => visit.connect());
  return {
    move: (request) => visiting.then((visit) => visit.move(request)).catch(refusalOf),
    shown: (prompt, seat) => whenThere((visit) => visit.shown(prompt, seat)),
    looking: (isLooking) => whenThere((visit) => visit.looking(isLooking)),
    reconnect: () => whenThere((visit) => visit.connect()),
    close: () => whenThere((visit) => visit.close()),
  };
}
