// The browser's `list.ts`: a game's rules and bots load only when a table needs them.
import type { GameBox } from '../engine/game-box.ts';
import { findName } from '../engine/names.ts';

const LOADERS: Readonly<Record<string, () => Promise<GameBox>>> = {
  'cant-stop': async () => (await import('./cant-stop/box.ts')).cantStopBox,
  'gangsters-dilemma': async () => (await import('./gangsters-dilemma/box.ts')).gangstersDilemmaBox,
  'team-race': async () => (await import('./team-race/box.ts')).teamRaceBox,
};

export const loadBox = async (id: string): Promise<GameBox> =>
  LOADERS[findName('game', id, Object.keys(LOADERS))]!();
