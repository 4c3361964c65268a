import { expect, test } from 'vitest';
import { findGame } from '../../src/games/list.ts';
import { MAX_CHANGES } from '../../src/table/commands/command.ts';
import { stepAfter } from '../../src/table/step-after.ts';
import { ann, at, bob, cy, gathering, refused, setUp, SILENT } from './set-up.ts';

const overTheWire = (message) => JSON.parse(JSON.stringify(message));

/** The steps that a watcher gets whole, and those that one with the rules works out. */
async function watchBothWays(tables, id, guest) {
  const [whole, workedOut] = [[], []];
  let known;
  let short = 0;
  const learn = (news) => (known = { ...known, ...overTheWire(news) });
  const step = (step) => (learn(step), workedOut.push(overTheWire(step)));
  const moved = (moved) => {
    short++;
    step(stepAfter(findGame(known.game).game, known.view, known.seats, overTheWire(moved)));
  };
  await tables.watch(id, { ...SILENT, guest, step: (step) => whole.push(overTheWire(step)) });
  await tables.watch(id, {
    ...SILENT,
    guest,
    table: learn,
    company: learn,
    step,
    moved,
    hasRules: true,
  });
  return { whole, workedOut, short: () => short };
}

const SHORT_COLUMNS = {
  ...findGame('cant-stop').editions.original,
  heights: Object.fromEntries([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((column) => [column, 3])),
};

test.each([
  {},
  { options: { variant: 'jump' }, clock: { seconds: 60 } },
  { options: { variant: 'forced' }, edition: SHORT_COLUMNS },
])('the rules turn a short step into the whole one, for everyone (%#)', async (request) => {
  const { tables } = await setUp({ now: () => 0 });
  const id = await tables.open(ann, { game: 'cant-stop', players: 4, bots: ['easy'], ...request });
  await tables.seatLocal(id, ann, 'Al');
  await tables.join(id, bob);
  const watchers = [];
  for (const guest of [ann, bob, undefined]) watchers.push(await watchBothWays(tables, id, guest));
  await tables.start(id, ann);
  await tables.goAway(id, bob);
  await at(tables, id).finish();

  for (const { whole, workedOut, short } of watchers) {
    expect(workedOut).toEqual(whole);
    expect(short()).toBe(whole.length - 2);
  }
});

test('a game with secrets never sends its moves', async () => {
  const { tables, id, play } = await gathering({ game: 'gangsters-dilemma', players: 3 });
  const { whole, short } = await watchBothWays(tables, id, ann);
  for (const guest of [ann, bob, cy]) await play(guest);
  expect([whole.length, short()]).toEqual([3, 0]);
});

test('a log cannot be grown without end, and the game can still be played and ended', async () => {
  const clock = { days: 1 };
  const { tables, id, play, read } = await gathering({ game: 'cant-stop', players: 2, clock });
  (await tables.cache.get(id)).table.changes = MAX_CHANGES - 1;
  await tables.pause(id, ann, true);
  await tables.pause(id, ann, false);
  await expect(tables.pause(id, ann, true)).rejects.toEqual(refused('too-many-changes'));
  await play(ann);
  await tables.resign(id, bob);
  expect((await read()).winners).toEqual([1]);
});
