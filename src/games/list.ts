import type { GameBox } from '../engine/game-box.ts';
import { findName } from '../engine/names.ts';
import { cantStopBox } from './cant-stop/box.ts';
import { editions as cantStopEditions } from './cant-stop/edition/editions.ts';
import { gangstersDilemmaBox } from './gangsters-dilemma/box.ts';
import { editions as gangstersDilemmaEditions } from './gangsters-dilemma/edition/editions.ts';
import { sparring } from './gangsters-dilemma/sparring.ts';
import { teamRaceBox } from './team-race/box.ts';
import { editions as teamRaceEditions } from './team-race/edition/editions.ts';

// Editions join their box only here, so that a browser can play without loading Zod.
// Sparring bots do too, as a browser has no use for them.
export const GAMES: readonly GameBox[] = [
  { ...cantStopBox, editions: cantStopEditions },
  { ...gangstersDilemmaBox, editions: gangstersDilemmaEditions, sparring },
  { ...teamRaceBox, editions: teamRaceEditions },
];

export function findGame(id: string): GameBox {
  const ids = GAMES.map(({ game }) => game.id);
  return GAMES[ids.indexOf(findName('game', id, ids))]!;
}
