import type { GameBox } from '../../engine/game-box.ts';
import type { Setup } from '../../engine/game.ts';
import type { Tally } from '../../lab/tally.ts';

export const botsOf = ({ bots, sparring }: GameBox): GameBox['bots'] => ({ ...bots, ...sparring });

export interface Job {
  readonly game: string;
  readonly setup: Setup;
  readonly bots: readonly string[];
  readonly games: number;
  readonly seed: string;
  readonly swap: boolean;
  readonly records: string | undefined;
  readonly botTimeout: number;
  readonly calibration: boolean;
}

/** Each worker gets the whole job, and takes game after game until none is left. */
export interface Task {
  readonly job: Job;
  /** Shared by all threads, and indexed by `TAKEN` and `FINISHED`. */
  readonly counters: Int32Array;
  /** Shared too. The worker notes its bots' process ids here, for the main thread to end. */
  readonly processIds: Int32Array;
}

export const TAKEN = 0;
export const FINISHED = 1;

/** An error loses its class between threads, so a refusal travels as data. */
export type TaskResult = { tally: Tally } | { refusal: { code: string; message: string } };
