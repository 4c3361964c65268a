import { playOut } from '../../src/engine/play-out.ts';
import { makeRecord } from '../../src/engine/record.ts';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import { readSetup } from '../../src/engine/setup.ts';
import { findGame } from '../../src/games/list.ts';

/** The record of a whole game between bots. */
export async function playedRecord(id: string, players: number, seed = 1) {
  const { game, bots } = findGame(id);
  const setup = readSetup(game, { players });
  const entries = [];
  const [chance, choice] = [seededRandom(seed), seededRandom(-seed)];
  const bot = bots['rule-of-28'] ?? bots.normal;
  await playOut(game, { setup, players: Array(players).fill(bot), chance, choice, entries });
  return makeRecord(id, setup, entries);
}
