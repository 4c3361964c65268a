import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { playOut } from '../../src/engine/play-out.ts';
import { makeRecord } from '../../src/engine/record.ts';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import { readSetup } from '../../src/engine/setup.ts';
import { findGame } from '../../src/games/list.ts';
import { reviewGame } from '../../src/lab/review/review.ts';
import { pack } from '../../src/web/replay/packing.ts';
import { costliestOf } from '../../src/web/review/findings.ts';
import { guest } from '../support/client.ts';
import { riggedServer } from '../support/rigged-server.ts';
import {
  browserTest,
  button,
  checkAccess,
  DESKTOP,
  newDevice,
  PHONE,
  press,
  siteOf,
  textOf,
} from './browser.ts';
import { enter } from './by-keyboard.ts';

const STILL = { reducedMotion: 'reduce' };
const NAMES = ['Ann', 'Bob', 'Cy', 'Di'];
const percent = (share, decimals = 0) => `${(100 * share).toFixed(decimals)}%`;

async function reviewOf(record) {
  const { game, coaching } = findGame(record.game);
  return reviewGame({ game, coach: await coaching.load(record), record, names: NAMES });
}

/** The opening of a game of random moves, in which the first seat makes a marked one. */
async function carelessOpening(id, players, length) {
  const { game, bots } = findGame(id);
  const setup = readSetup(game, { players });
  for (let seed = 1; ; seed++) {
    const [chance, choice, entries] = [seededRandom(seed), seededRandom(-seed), []];
    const seated = Array(players).fill(bots.random);
    await playOut(game, { setup, players: seated, chance, choice, entries });
    const record = makeRecord(id, setup, entries.slice(0, length), NAMES.slice(0, players));
    const review = await reviewOf(record);
    const [worst] = costliestOf(review, 1);
    if (worst) return { record, review, worst };
  }
}

const overflowOn = (page) =>
  page.locator('.game-screen').evaluate((main) => main.scrollHeight - main.clientHeight);

browserTest.for([
  ['cant-stop', 2, 24],
  ['gangsters-dilemma', 4, 30],
  ['team-race', 4, 80],
])('on a phone, a mistake in %s is tried again on the board', async ([game, players, length]) => {
  const { record, review, worst } = await carelessOpening(game, players, length);
  const page = await newDevice({ ...PHONE, ...STILL });
  await page.goto(`${siteOf(await riggedServer())}/review#${await pack(record)}`);
  await page.locator('.costliest').waitFor();
  const accuracies = review.sides.flatMap(({ seats }) =>
    seats.map(({ accuracy }) => (accuracy === null ? expect.any(String) : percent(accuracy))),
  );
  expect(await textOf(page, '.score-table tbody td:first-of-type')()).toEqual(accuracies);
  expect(await page.locator('.review-caveat').count()).toBe(review.caveat ? 1 : 0);
  if (game === 'cant-stop') await checkAccess(page, '.costliest');

  await page.locator('.costliest button').first().tap();
  const note = page.locator('.note-practice');
  expect(await note.innerText()).toContain(`it costs ${percent(worst.loss, 1)}`);
  expect(await page.locator('.advice, [data-advised]').count()).toBe(0);
  expect(await overflowOn(page)).toBe(0);

  await button(page, 'Answer').tap();
  await checkAccess(page, '.advice');
  const next = page.locator('[data-advised]:visible').first();
  while (await next.count()) await press(next);
  expect(await note.innerText()).toContain(worst.isMix ? 'Part of the best mix' : 'The best move');
  expect(await overflowOn(page)).toBe(0);
});

browserTest('beside the board, the keys lead to a mistake and through a second try', async () => {
  const { record, review } = await carelessOpening('cant-stop', 2, 24);
  const first = review.decisions.find(({ seat, mark }) => seat === 1 && mark);
  const hinted = { ...record, hints: [first.index] };
  const page = await newDevice({ ...DESKTOP, ...STILL });
  await page.goto(`${siteOf(await riggedServer())}/replay#${await pack(hinted)}`);
  await enter(page.getByRole('link', { name: 'Review' }));
  await page.getByText('A hint was used for 1 decision, by Ann.').waitFor();

  const graph = page.getByRole('slider', { name: 'Chances of winning' });
  await graph.press('ArrowDown');
  const [ann, bob] = review.chances[first.index].map((chance) => percent(chance));
  expect(await graph.getAttribute('aria-valuetext')).toMatch(
    new RegExp(`Ann ${ann}, Bob ${bob}, an? ${first.mark} by Ann$`),
  );
  const note = page.getByRole('region', { name: 'The coach' });
  expect(await note.innerText()).toContain('with a hint');
  await checkAccess(page, '.review-dock');

  await enter(button(note, 'Try again'));
  const tryMove = (move) => {
    const [verb, ...columns] = move.split(' ');
    if (verb !== 'take') return page.keyboard.press(verb[0]);
    return enter(button(page, `Climb ${columns.join(' and ')}`));
  };
  await tryMove(first.played);
  await note.getByText('Try once more.').waitFor();
  expect(await page.locator('.advice, .candidates').count()).toBe(0);
  await tryMove(first.best);
  await note.getByText('The best move.').first().waitFor();
  await checkAccess(page, '.candidates');

  await button(page, 'Back to the review').click();
  await button(page, 'More').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download the record').click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).hints).toEqual([first.index]);
});

/** A game alone, in which the guest takes the first legal move a few times and resigns. */
async function shortGame(player) {
  const { id } = await player.post('/api/tables', { game: 'cant-stop', players: 1 });
  const path = `/api/tables/${id}`;
  await player.post(`${path}/start`);
  for (let made = 0; made < 8; made++) {
    const [{ seat, id: prompt, legal }] = (await player.get(path)).prompts;
    await player.post(`${path}/moves`, { seat, prompt, move: legal[0] });
  }
  await player.post(`${path}/resign`);
  const { sides } = await reviewOf(await player.get(`${path}/record`));
  return { id, accuracy: percent(sides[0].seats[0].accuracy) };
}

browserTest('my games works out each accuracy once, and leads to the reviews', async () => {
  const server = await riggedServer();
  const ann = await guest(server.url);
  const games = [await shortGame(ann), await shortGame(ann), await shortGame(ann)];
  const page = await newDevice({ ...PHONE, ...STILL }, { token: ann.token });
  let workers = 0;
  page.on('worker', () => workers++);

  await page.goto(`${siteOf(server)}/me`);
  await checkAccess(page, '.accuracy[aria-busy=false]');
  expect(await textOf(page, '.accuracy-picked b')()).toEqual([games[2].accuracy]);
  await page.reload();
  await page.getByRole('slider', { name: 'Accuracy in Can’t Stop' }).press('Home');
  expect(await textOf(page, '.accuracy-picked b')()).toEqual([games[0].accuracy]);
  expect(workers).toBe(1);

  await page.context().route('**/*.weights-*', (route) => route.abort());
  await page.locator('.accuracy-picked').tap();
  await page.getByRole('alert').getByText('The coach couldn’t be loaded').waitFor();
  await page.context().unrouteAll();
  await button(page, 'Load it again').tap();
  await expect.poll(textOf(page, '.scorecard-ring b')).toEqual([games[0].accuracy]);

  await page.goto(`${siteOf(server)}/t/${games[1].id}`);
  await page.getByRole('link', { name: 'Review' }).tap();
  await expect.poll(textOf(page, '.scorecard-ring b')).toEqual([games[1].accuracy]);
});
