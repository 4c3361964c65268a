// What the lab knows of each game. It loads late, in Node and in a browser alike.
import type { GameLab } from '../engine/game-lab.ts';
import { findName } from '../engine/names.ts';

const LOADERS: Readonly<Record<string, () => Promise<{ lab: GameLab }>>> = {
  'cant-stop': () => import('./cant-stop/lab/lab.ts'),
  'gangsters-dilemma': () => import('./gangsters-dilemma/lab/lab.ts'),
  'team-race': () => import('./team-race/lab/lab.ts'),
};

export const loadLab = async (id: string): Promise<GameLab> =>
  (await LOADERS[findName('game', id, Object.keys(LOADERS))]!()).lab;
