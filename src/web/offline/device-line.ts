import type { Line, LineListener } from '../table/line.ts';

export function deviceLine(_id: string, _listener: LineListener): Line {
  throw new Error('This device runs no tables.');
}
