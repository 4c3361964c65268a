// `parlour/engine`. Other people's programs rely on every name here: see docs/library.md.
export type { Decision } from '../engine/bot.ts';
export type { Game, GameTypes, Next, Seat, Setup, Viewer } from '../engine/game.ts';
export { InputError } from '../engine/input-error.ts';
export { playOut, type PlayedGame, type Player } from '../engine/play-out.ts';
export type { Random } from '../engine/random.ts';
export type { GameRecord } from '../engine/record.ts';
export { seededRandom } from '../engine/seeded-random.ts';
export { startMatch, type Match } from './match.ts';
export { recordOf, setUp } from './setting-up.ts';
