import type { GameBox } from '../engine/game-box.ts';
import { findName } from '../engine/names.ts';
import { cantStopBox } from './cant-stop/box.ts';
import { gangstersDilemmaBox } from './gangsters-dilemma/box.ts';
import { teamRaceBox } from './team-race/box.ts';

export const GAMES: readonly GameBox[] = [cantStopBox, gangstersDilemmaBox, teamRaceBox];

export function findGame(id: string): GameBox {
  const ids = GAMES.map(({ game }) => game.id);
  return GAMES[ids.indexOf(findName('game', id, ids))]!;
}
