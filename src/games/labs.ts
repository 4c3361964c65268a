// What the lab knows of each game. It loads late, in Node and in a browser alike.
// A game here also needs editions.
import type { GameLab } from '../engine/game-lab.ts';
import { partOf } from '../engine/parts.ts';

const LOADERS: Readonly<Record<string, () => Promise<{ lab: GameLab }>>> = {
  'cant-stop': () => import('./cant-stop/lab/lab.ts'),
  'gangsters-dilemma': () => import('./gangsters-dilemma/lab/lab.ts'),
  'team-race': () => import('./team-race/lab/lab.ts'),
};

export const loadLab = async (id: string): Promise<GameLab> =>
  (await partOf(id, 'lab', LOADERS[id])()).lab;
