import type { GameBox } from '../engine/game-box.ts';
import { findName } from '../engine/names.ts';
import { cantStopBox } from './cant-stop/box.ts';
import { gangstersDilemmaBox } from './gangsters-dilemma/box.ts';
import { sparring } from './gangsters-dilemma/sparring.ts';
import { teamRaceBox } from './team-race/box.ts';
import { readEdition } from './team-race/edition/read.ts';

// The reader of editions joins its box only here, so that a browser can play without loading Zod.
// Sparring bots do too, as a browser has no use for them.
export const GAMES: readonly GameBox[] = [
  cantStopBox,
  { ...gangstersDilemmaBox, sparring },
  { ...teamRaceBox, readEdition },
];

export function findGame(id: string): GameBox {
  const ids = GAMES.map(({ game }) => game.id);
  return GAMES[ids.indexOf(findName('game', id, ids))]!;
}
