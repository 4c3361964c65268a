// `parlour/games`. Other people's programs rely on every name here: see docs/library.md.
import { readEditionFile } from '../engine/editions/read-file.ts';
import type { Game } from '../engine/game.ts';
import { editionsOf } from '../engine/parts.ts';
import { readRecord as readRecordFile } from '../engine/read-record.ts';
import type { GameRecord } from '../engine/record.ts';
import { findGame as findBox, GAMES } from '../games/list.ts';

export * from '../games/published.ts';

export const games: readonly Game[] = GAMES.map(({ game }) => game);

export const findGame = (id: string): Game => findBox(id).game;

const bytesOf = (file: string | Uint8Array): Uint8Array =>
  typeof file === 'string' ? new TextEncoder().encode(file) : file;

/** Checks a record's file: every move, and its dice proof if it has one. */
export const readRecord = (file: string | Uint8Array): GameRecord =>
  readRecordFile(bytesOf(file), findBox).record;

/** Reads an edition's file, YAML or JSON, for `setUp`. It may hold only what it changes. */
export const readEdition = (game: Game, file: string | Uint8Array): object =>
  readEditionFile(bytesOf(file), editionsOf(findBox(game.id)));
