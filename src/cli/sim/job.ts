import type { Setup } from '../../engine/game.ts';
import type { BotJob } from '../threads/task.ts';

export interface Job extends BotJob {
  readonly game: string;
  readonly setup: Setup;
  readonly games: number;
  readonly seed: string;
  readonly swap: boolean;
  readonly records: string | undefined;
  readonly calibration: boolean;
}
