import type { BoardModule, TablePlayer } from '../../ui/board.ts';
import type { Audit } from '../dice/audit.ts';
import type { Film } from './film.ts';
import type { Projection, Projector } from './projector.ts';
import type { Recording } from './recording.ts';

/** What a replay's dialogs are about. */
export type Subject =
  'menu' | 'eyes' | 'luck' | 'proof' | 'share' | 'play' | 'log' | 'position' | 'settings';

/** All that the controls round a replay's board are given. */
export interface Viewing {
  readonly recording: Recording;
  readonly film: Film;
  readonly board: BoardModule;
  readonly players: readonly TablePlayer[];
  readonly projector: Projector;
  readonly projection: Projection;
  readonly audit: Audit;
  readonly open: (subject: Subject | undefined) => void;
}
