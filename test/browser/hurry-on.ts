import { setTimeout } from 'node:timers/promises';
import { expect } from 'vitest';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import { stoppingWins } from '../../src/games/cant-stop/climbing.ts';
import { stateOf } from '../../src/games/cant-stop/view.ts';
import { findGame } from '../../src/games/list.ts';
import { answerAsBot } from '../../src/table/bot-question.ts';
import { apiOf, tablePath, versionOn } from './browser.ts';

/**
 * Plays the long middle of a game of Can't Stop over the API, until a stop would win it. The pages
 * look away meanwhile, since drawing every move is most of the cost.
 */
export async function hurryOn(server, pages) {
  const table = pages[0].url();
  const path = tablePath(table);
  const players = await Promise.all(pages.map((page) => apiOf(page, server)));
  for (const page of pages) await page.goto(new URL('/healthz', table).href);
  const random = seededRandom('middle');
  for (let turn = 0; ; turn++) {
    const player = players[turn % players.length];
    const { view, prompts, version, over } = await player.get(path);
    const mayStop = prompts.some(({ legal }) => legal.includes('stop'));
    if (over || (mayStop && stoppingWins(stateOf(view)))) {
      for (const page of pages) await page.goto(table);
      for (const page of pages)
        await expect.poll(() => versionOn(page)).toBeGreaterThanOrEqual(version);
      return;
    }
    if (prompts.length === 0) await setTimeout(20);
    for (const { seat, id, legal } of prompts) {
      const question = { bot: 'rule-of-28', seat, view, legal };
      const move = answerAsBot(findGame('cant-stop'), question, random);
      await player.post(`${path}/moves`, { seat, prompt: id, move });
    }
  }
}
