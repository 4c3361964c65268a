// What must hold in every edition of a game.
import { expect } from 'vitest';
import { Match } from '../../src/engine/match.ts';
import { playOut } from '../../src/engine/play-out.ts';
import { seededRandom } from '../../src/engine/seeded-random.ts';

/** Plays the named bots to the end, and replays their moves. Returns each step of the replay. */
export async function playedBy({ game, bots }, names: string[], setup, seed: string) {
  const entries = [];
  const [chance, choice] = [seededRandom(seed), seededRandom(`${seed} choice`)];
  const players = names.map((name) => bots[name]);
  const { winners } = await playOut(game, { setup, players, chance, choice, entries });

  const match = Match.start(game, JSON.parse(JSON.stringify(setup)));
  const steps = entries.map((entry) => ({ events: match.play(entry), view: match.view(null) }));
  expect(match.result()).toEqual({ over: true, winners });
  return { winners, entries, steps };
}

/** How many games the first bot wins, as the bots take turns at going first. */
export async function winsOf(box, names: string[], setup, games: number) {
  let wins = 0;
  for (let index = 0; index < games; index++) {
    const shift = index % names.length;
    const players = names.map(
      (_, at) => box.bots[names[(at + names.length - shift) % names.length]],
    );
    const [chance, choice] = [seededRandom(index), seededRandom(`${index} choice`)];
    const { winners } = await playOut(box.game, { setup, players, chance, choice });
    if (winners.includes(shift + 1)) wins++;
  }
  return wins;
}
