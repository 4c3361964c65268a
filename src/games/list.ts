import type { GameBox } from '../engine/game-box.ts';
import { findName } from '../engine/names.ts';
import { cantStopBox } from './cant-stop/box.ts';

export const GAMES: readonly GameBox[] = [cantStopBox];

export function findGame(id: string): GameBox {
  const ids = GAMES.map(({ game }) => game.id);
  return GAMES[ids.indexOf(findName('game', id, ids))]!;
}
