import type { SeatView } from '../../table/messages.ts';
import type { BoardModule, TablePlayer } from '../../ui/board.ts';
import type { Audit } from '../dice/audit.ts';
import type { Film } from './film.ts';
import type { Projection, Projector } from './projector.ts';
import type { Recording } from './recording.ts';

/** What a replay's dialogs are about. */
export type Subject =
  'menu' | 'eyes' | 'luck' | 'proof' | 'share' | 'play' | 'log' | 'position' | 'settings';

/** A game that is ready to be shown. */
export interface Reel {
  readonly recording: Recording;
  readonly film: Film;
  readonly board: BoardModule;
}

/** All that the controls round a replay's board are given. */
export interface Viewing extends Reel {
  /** Each has a name, and `you` is the one whose view is shown. */
  readonly seats: readonly SeatView[];
  readonly players: readonly TablePlayer[];
  readonly projector: Projector;
  readonly projection: Projection;
  readonly audit: Audit;
  readonly subject: Subject | undefined;
  readonly open: (subject: Subject | undefined) => void;
}
