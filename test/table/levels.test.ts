import { expect, test } from 'vitest';
import { levelAbove } from '../../src/web/lobby/levels.ts';
import { ann, bob, gathering, refused, setUp } from './set-up.ts';

const namesAt = async (tables, id) => (await tables.read(id)).seats.map((seat) => seat?.name);

test('the host sets the level of all the bots at once', async () => {
  const { tables } = await setUp();
  const bots = ['random', 'rule-of-28'];
  const id = await tables.open(ann, { game: 'cant-stop', players: 4, bots });
  const setLevel = (guest, level) => tables.configure(id, guest, { level });
  await expect(setLevel(bob, 'normal')).rejects.toEqual(refused('not-host'));
  await expect(setLevel(ann, 'master')).rejects.toEqual(refused('unknown-bot'));
  await setLevel(ann, 'Normal');
  expect(await namesAt(tables, id)).toEqual(['A', undefined, 'normal', 'normal']);
});

test('the next game can be at another level, and still has the other player start', async () => {
  const { tables, id } = await gathering({ game: 'cant-stop', players: 2, bots: ['random'] });
  await tables.resign(id, ann);
  const next = await tables.next(id, ann, undefined, 'normal');
  expect(await namesAt(tables, next)).toEqual(['A', 'normal']);
  expect(await tables.read(next)).toMatchObject({ starter: 2, startsItself: true });
});

test.each([
  [['random'], 'easy'],
  [['easy', 'random'], 'normal'],
  [['rule-of-28'], 'normal'],
  [['normal'], 'expert'],
  [['expert', 'easy'], undefined],
])('the level above %j is %s', (kinds, level) => {
  expect(levelAbove(kinds, ['random', 'easy', 'rule-of-28', 'normal', 'expert'])).toBe(level);
});
