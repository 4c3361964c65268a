import { onDemand } from '../../bots/on-demand.ts';
import type { Player } from '../../engine/play-out.ts';
import type * as exploiters from './bots/exploiters.ts';
import type { GangstersDilemma } from './types.ts';

const exploiter = (name: keyof typeof exploiters): Player<GangstersDilemma> =>
  onDemand(async () => (await import('./bots/exploiters.ts'))[name]);

export const sparring = {
  'always-talk': exploiter('alwaysTalk'),
  'always-silent': exploiter('alwaysSilent'),
  'always-bribe': exploiter('alwaysBribe'),
  richest: exploiter('richest'),
  adaptive: exploiter('adaptive'),
  bluffer: exploiter('bluffer'),
  unobservant: onDemand<GangstersDilemma>(
    async () => (await import('./bots/expert/expert.ts')).unobservant,
  ),
};
