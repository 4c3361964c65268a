import { expect, test } from 'vitest';
import { Match } from '../../src/engine/match.ts';
import { loadBox } from '../../src/games/boxes.ts';
import { loadEditions } from '../../src/games/editions.ts';
import { findGame } from '../../src/games/list.ts';
import { resultsOf } from '../../src/table/results.ts';
import { Tables } from '../../src/table/tables.ts';
import { outingsIn } from '../../src/web/me/outings.ts';
import { ann, at, bob, cy, gathering, refused, setUp } from './set-up.ts';

function editionOf(game, settings) {
  const { original, apply, read } = findGame(game).editions;
  return read(apply(original, { name: 'Friday', ...settings }));
}

const out = (...ids) => Object.fromEntries(ids.map((id) => [id, { in: false }]));
const NO_SUPPORT = editionOf('team-race', {
  track: { length: 20 },
  characters: out(...[1, 2, 3, 4, 5, 6].map((number) => `support-${number}`)),
});
const HILL = editionOf('cant-stop', { heights: { 6: 1, 7: 1, 8: 1 } });
const CASES = [
  ['cant-stop', 2, HILL],
  ['gangsters-dilemma', 3, editionOf('gangsters-dilemma', { winningScore: 4 })],
  ['team-race', 2, NO_SUPPORT],
];

test.each(CASES)(
  '%s keeps an edition in its record and its rematch',
  async (game, players, edition) => {
    const { tables, id, read, finish } = await gathering({ game, players, edition });
    expect((await read()).edition).toEqual(edition);
    await finish();
    const record = await tables.record(id);
    expect(record.edition).toEqual(edition);
    const match = Match.start(findGame(game).game, record);
    for (const move of record.moves) match.play(move);
    expect(match.result().over).toBe(true);

    const listed = await tables.listFor(ann, true);
    const results = resultsOf(listed);
    expect(results.history).toMatchObject([{ table: { otherEdition: true } }]);
    expect([...results.games, ...results.rivals, ...outingsIn(results.history)]).toEqual([]);

    const next = await tables.next(id, bob);
    expect((await tables.read(next, ann)).edition).toEqual(edition);
    const other = await tables.next(next, bob, game === 'cant-stop' ? 'team-race' : 'cant-stop');
    expect(await tables.read(other, ann)).not.toHaveProperty('edition');
  },
);

test('an edition sets no solitaire record, and an empty rematch has it too', async () => {
  const { tables, id, finish } = await gathering({ game: 'cant-stop', players: 1, edition: HILL });
  await finish();
  expect(resultsOf(await tables.listFor(ann, true)).solitaire).toEqual([]);
  expect((await tables.read(await tables.rematch(id, ann), ann)).edition).toEqual(HILL);
});

test('only the host sets or clears it, and the log holds it once', async () => {
  const { tables, services } = await setUp();
  const id = await tables.open(ann, { game: 'cant-stop', players: 2 });
  const stored = () => new Tables(services).read(id, ann);
  await tables.configure(id, ann, { edition: HILL });
  await tables.join(id, bob);
  await tables.configure(id, ann, { players: 3, options: { columnsToWin: 4 } });
  await tables.configure(id, ann, { edition: structuredClone(HILL) });
  await expect(tables.configure(id, bob, { edition: null })).rejects.toEqual(refused('not-host'));
  expect((await stored()).edition).toEqual(HILL);
  expect(JSON.stringify(await services.store.load(id, 0)).match(/heights/g)).toHaveLength(1);

  for (const original of [null, 'Original', findGame('cant-stop').editions.original]) {
    await tables.configure(id, ann, { edition: HILL });
    await tables.configure(id, ann, { edition: original });
    expect(await stored()).not.toHaveProperty('edition');
  }
});

test('a table never outgrows its edition', async () => {
  const { tables } = await setUp();
  const id = await tables.open(ann, { game: 'team-race', players: 4 });
  const tooSmall = { code: 'edition-too-small', message: expect.stringContaining('2 support') };
  await expect(tables.configure(id, ann, { edition: NO_SUPPORT })).rejects.toMatchObject(tooSmall);
  expect(await tables.read(id, ann)).not.toHaveProperty('edition');
  await tables.configure(id, ann, { players: 2, edition: NO_SUPPORT });
  await expect(tables.configure(id, ann, { players: 4 })).rejects.toMatchObject(tooSmall);

  await tables.join(id, bob);
  await tables.start(id, ann);
  await tables.queue(id, cy, true);
  await tables.resign(id, bob);
  const next = await tables.read(await tables.next(id, ann), ann);
  expect(next).toMatchObject({ seats: [{}, {}], latecomers: [{ name: 'C' }] });
});

test('a device checks an edition too, and loads nothing for the original', async () => {
  const box = await loadBox('team-race');
  const loaded = [];
  const { tables } = await setUp({
    findGame: () => box,
    loadEditions: (game) => (loaded.push(game), loadEditions(game)),
  });
  const open = (edition) => tables.open(ann, { game: 'team-race', players: 2, edition });
  await open(structuredClone(box.game.edition));
  expect(loaded).toEqual([]);
  await expect(open({ ...NO_SUPPORT, actions: -1 })).rejects.toEqual(refused('bad-edition'));
  expect((await at(tables, await open(NO_SUPPORT)).read()).edition).toEqual(NO_SUPPORT);
});
