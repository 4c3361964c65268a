import { InputError, quote } from '../input-error.ts';
import type { Path } from './editions.ts';

/** A mistake in one field, which a file's reader gives a line and a form can point at. */
export class EditionError extends InputError {
  readonly path: Path;
  /** Follows the field's name, as in "must be at most 5." */
  readonly problem: string;

  constructor(path: readonly PropertyKey[], problem: string) {
    const field = path.length > 0 ? `The edition's ${quote(path.join('.'))}` : 'The edition';
    const sentence = problem.endsWith('?') || problem.endsWith('.') ? problem : `${problem}.`;
    super('bad-edition', `${field} ${sentence}`);
    this.path = path.map(String);
    this.problem = sentence;
  }
}
