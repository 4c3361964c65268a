import { describe, expect, test, vi } from 'vitest';
import { readRecord } from '../../src/engine/read-record.ts';
import { withNames } from '../../src/engine/stand-ins.ts';
import { answerAsCoach } from '../../src/table/coach-question.ts';
import { Tables } from '../../src/table/tables.ts';
import { ambushBox } from '../support/ambush.ts';
import { ann, bob, cy, guests, listen, refused, settle, setUp } from './set-up.ts';

/** Its verdicts are draws, and count those who have aimed, so any change of question shows. */
const coach = {
  appraise: ({ legal, random }) => ({ chances: legal.map(() => random(1000) / 1000) }),
  name: (_view, _seat, move, names) => ({ key: move, values: { others: [names[1]] } }),
  reason: ({ view }) => ({ key: 'why', values: { aimed: view().aims.filter(Boolean).length } }),
};
const box = { ...ambushBox, coaching: { load: async () => coach } };

/** Ambush for four, with the guests in the first seats. Everyone is dealt a shield. */
async function table({ people = 4, hints = true, start = true, findGame = () => box } = {}) {
  const askCoach = vi.fn((question) => answerAsCoach(box, question));
  const announce = vi.fn();
  const { tables, services } = await setUp({ findGame, askCoach, announce, random: () => 0 });
  const bots = Array(4 - people).fill('random');
  const id = await tables.open(ann, { game: 'ambush', players: 4, bots, hints });
  for (const guest of guests.slice(1, people)) await tables.join(id, guest);
  if (start) await tables.start(id, ann);

  const hint = (seat, prompt = 1, at = tables) => at.hint(id, guests[seat - 1], { seat, prompt });
  async function play(seat, move) {
    const [{ id: prompt, legal }] = (await tables.read(id, guests[seat - 1])).prompts;
    return tables.move(id, guests[seat - 1], { seat, prompt, move: move ?? legal[0] });
  }
  async function finish() {
    for (let now; !(now = await tables.read(id)).over;) await play(now.waitingFor[0]);
  }
  const log = async () => (await services.store.load(id, 0)).entries.map(({ type }) => type);
  return { tables, services, id, askCoach, announce, hint, play, finish, log };
}

describe('a hint is given', () => {
  test('to someone alone with bots, whatever the setting', async () => {
    const { hint } = await table({ people: 1, hints: false });
    const moves = (await hint(1)).candidates.map(({ move }) => move);
    expect(moves.toSorted()).toEqual(['aim 2', 'aim 3', 'aim 4']);
  });

  test('among people once the host has allowed it, which everyone sees', async () => {
    const { tables, id, hint } = await table({ hints: false, start: false });
    expect((await tables.read(id)).hints).toBe(false);
    await expect(tables.configure(id, bob, { hints: true })).rejects.toEqual(refused('not-host'));
    await tables.configure(id, ann, { hints: true });
    await tables.configure(id, ann, { clock: null });
    expect((await tables.read(id)).hints).toBe(true);
    await tables.start(id, ann);
    expect((await hint(2)).candidates).toHaveLength(3);
  });

  test('from the view of its seat alone', async () => {
    const { hint, askCoach } = await table();
    await hint(2);
    expect(askCoach.mock.calls[0][0].view.cards).toEqual(['hidden', 'shield', 'hidden', 'hidden']);
  });

  test('with names that its reader fills in', async () => {
    const { candidates } = withNames(await (await table()).hint(1), ['A', '@1', 'C', 'D']);
    expect(candidates[0].name.values).toEqual({ others: ['@1'] });
  });
});

describe('a hint is refused, and not counted,', () => {
  test.each([
    ['hints-off', { hints: false }, ({ hint }) => hint(1)],
    ['hints-off', { hints: false, people: 2 }, ({ hint }) => hint(1)],
    ['not-started', { start: false }, ({ hint }) => hint(1)],
    ['not-your-seat', {}, ({ tables, id }) => tables.hint(id, cy, { seat: 1, prompt: 1 })],
    ['not-asked', {}, ({ hint }) => hint(1, 2)],
    ['not-asked', {}, ({ hint, play }) => play(1).then(() => hint(1))],
    ['bot-has-seat', {}, ({ tables, id, hint }) => tables.goAway(id, bob).then(() => hint(2))],
    ['game-over', {}, ({ hint, finish }) => finish().then(() => hint(1))],
    [
      'no-choice',
      {},
      async ({ hint, play }) => {
        for (const seat of [1, 2, 3, 4]) await play(seat, seat === 3 ? 'aim 1' : 'aim 3');
        await play(3, 'block');
        return hint(3, 3);
      },
    ],
  ])('with %s at %j', async (code, settings, ask) => {
    const at = await table(settings);
    await expect(ask(at)).rejects.toEqual(refused(code));
    expect(at.askCoach).not.toHaveBeenCalled();
    expect(await at.log()).not.toContain('hint');
  });

  test('if the coach fails, and can then be asked for again', async () => {
    const { hint, askCoach, log } = await table();
    askCoach.mockRejectedValueOnce(new Error('no weights'));
    await expect(hint(1)).rejects.toThrow('no weights');
    expect(await log()).not.toContain('hint');
    await hint(1);
    expect(await log()).toContain('hint');
  });

  test('if its player moves while the coach thinks', async () => {
    const { hint, play, askCoach, log } = await table();
    let answer;
    askCoach.mockReturnValueOnce(new Promise((resolve) => (answer = resolve)));
    const asking = hint(1);
    await settle(5);
    await play(1);
    answer({});
    await expect(asking).rejects.toEqual(refused('not-asked'));
    expect(await log()).not.toContain('hint');
  });

  test('if it cannot be stored', async () => {
    const { hint, services } = await table();
    vi.spyOn(services.store, 'append').mockRejectedValueOnce(new Error('disk full'));
    await expect(hint(1)).rejects.toThrow('disk full');
  });
});

test('asking again costs no more thought, counts once and gives the same, after a restart too', async () => {
  const { hint, play, askCoach, services, log } = await table();
  const [first, ...again] = await Promise.all([hint(1), hint(1), hint(1)]);
  await play(2);
  expect([...again, await hint(1)]).toEqual([first, first, first]);
  expect(askCoach).toHaveBeenCalledOnce();
  expect(await hint(1, 1, new Tables(services))).toEqual(first);
  expect((await log()).filter((type) => type === 'hint')).toHaveLength(1);
});

test('until the end, nobody else can tell that there was a hint', async () => {
  async function overhear(isHinted) {
    const { tables, id, hint, play, announce, services } = await table();
    const heard = await Promise.all([ann, undefined].map((guest) => listen(tables, id, guest)));
    for (const seat of [1, 2, 3, 4]) await play(seat, seat === 2 ? 'aim 1' : 'aim 2');
    if (isHinted) await hint(2, 2);
    const version = await play(2, 'suffer');
    const listed = (await tables.listFor(ann, false))[0].players;
    const reloaded = await new Tables(services).read(id, ann);
    return { heard, version, listed, reloaded, announced: announce.mock.calls };
  }
  expect(await overhear(true)).toEqual(await overhear(false));
});

test('the result says who had hints, and the record for which decisions', async () => {
  const { id, hint, play, finish, services } = await table();
  await hint(1);
  await hint(2);
  for (const seat of [3, 2, 4, 1]) await play(seat, seat === 2 ? 'aim 1' : 'aim 2');
  await hint(2, 2);
  await finish();

  const restarted = new Tables(services);
  const counts = (players) => players.map(({ hints }) => hints);
  expect(counts((await restarted.read(id)).seats)).toEqual([1, 2, undefined, undefined]);
  expect(counts((await restarted.listFor(cy, true))[0].players)).toEqual([
    1,
    2,
    undefined,
    undefined,
  ]);
  const record = await restarted.record(id);
  expect(record.hints.map((at) => record.moves[at])).toEqual(['2: aim 1', '1: aim 2', '2: block']);
  expect(readRecord(Buffer.from(JSON.stringify(record)), () => box).record).toEqual(record);
});

test('a game with no hint has a record with no such field', async () => {
  const { tables, id, finish } = await table();
  await finish();
  expect(await tables.record(id)).not.toHaveProperty('hints');
});

test.each(['next', 'rematch'])('the setting is carried to the %s table', async (way) => {
  const { tables, services, id, finish } = await table();
  await finish();
  Object.assign(services, { random: (limit) => limit - 1 });
  expect((await tables.read(await tables[way](id, ann))).hints).toBe(true);
});
