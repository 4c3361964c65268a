import { describe, expect, test } from 'vitest';
import { findGame } from '../../src/games/list.ts';
import { MAX_LATECOMERS, MAX_TIMES_QUEUED } from '../../src/table/commands/gathering.ts';
import { fitFor } from '../../src/table/group-size.ts';
import { ann, at, bob, cy, gathering, guests, refused, setUp } from './set-up.ts';

const [dee, eve] = guests.slice(3);

/** A letter for each seat: a person's name, `*` for a bot, `-` for nobody. */
const letters = async (tables, id) =>
  (await tables.read(id)).seats.map((seat) => (seat?.bot ? '*' : (seat?.name ?? '-'))).join('');

const tallyAt = async (tables, id) =>
  (await tables.read(id)).tally.map(({ name, won, played }) => `${name || '*'} ${won}/${played}`);

/** Ends the game by resigning for all but these. */
async function winFor(tables, id, ...winners) {
  for (const guest of guests.filter((guest) => !winners.includes(guest))) {
    const { over, seats } = await tables.read(id, guest);
    if (!over && seats.some(({ you }) => you)) await tables.resign(id, guest);
  }
}

async function playAgain(tables, id, people, game) {
  const next = await tables.next(id, people[0], game);
  for (const guest of people) await tables.join(next, guest);
  return next;
}

describe('a rematch', () => {
  test('starts when the last player has come, and everyone gets a turn to start', async () => {
    const { tables, id } = await gathering({ game: 'cant-stop', players: 3 });
    await expect(tables.next(id, ann)).rejects.toEqual(refused('not-over'));
    await winFor(tables, id, ann);
    const second = await tables.next(id, cy);
    expect(await tables.next(id, bob, 'team-race')).toBe(second);
    await expect(tables.join(second, dee)).rejects.toEqual(refused('table-full'));
    for (const guest of [cy, ann]) await tables.join(second, guest);
    expect(await tables.read(second)).toMatchObject({ started: false, starter: 2 });
    expect(await tables.listFor(bob, false)).toMatchObject([{ id: second, isWaitingForYou: true }]);
    await tables.join(second, bob);
    expect(await letters(tables, second)).toBe('BCA');
    expect((await tables.read(second)).seats.map(({ pawn }) => pawn)).toEqual([1, 2, 0]);

    await winFor(tables, second, cy);
    const third = await playAgain(tables, second, [ann, bob, cy]);
    expect(await letters(tables, third)).toBe('CAB');
    expect(await tallyAt(tables, third)).toEqual(['A 1/2', 'B 0/2', 'C 1/2']);
    expect(await tables.latest(id)).toBe(third);
  });

  test('keeps the teams, the bots, the options and the clock, and the other team starts', async () => {
    const setup = { options: { fun: true }, clock: { days: 1 } };
    const { tables, id } = await gathering({
      game: 'team-race',
      players: 4,
      bots: ['random'],
      ...setup,
    });
    await winFor(tables, id, ann, cy);
    const next = await playAgain(tables, id, [ann, bob, cy]);
    expect(await letters(tables, next)).toBe('BC*A');
    expect(await tables.read(next)).toMatchObject({ started: true, ...setup });
    expect(await tallyAt(tables, next)).toEqual(['A 1/1', 'B 0/1', 'C 1/1', '* 0/1']);
  });

  test('does not wait for someone who walked out', async () => {
    const { tables, id } = await gathering({ game: 'cant-stop', players: 3 });
    await tables.goAway(id, bob);
    await tables.abandon(id, ann, true);
    await tables.abandon(id, cy, true);
    const next = await playAgain(tables, id, [ann, cy]);
    expect(await tables.read(next)).toMatchObject({ started: true, tally: [] });
    expect(await letters(tables, next)).toBe('CA');
  });

  test('waits for the host to start it once they have changed something', async () => {
    const { tables, id } = await gathering({ game: 'cant-stop', players: 2 });
    await winFor(tables, id, ann);
    const next = await playAgain(tables, id, [ann]);
    await tables.configure(next, ann, { options: { columnsToWin: 5 } });
    await tables.join(next, bob);
    expect((await tables.read(next)).started).toBe(false);
  });

  test('waits for its host once a seat has fallen free', async () => {
    const { tables, id } = await gathering({ game: 'cant-stop', players: 2 });
    await winFor(tables, id, ann);
    const next = await playAgain(tables, id, [ann]);
    await tables.remove(next, ann, 2);
    await tables.seatLocal(next, ann, 'Al');
    expect(await tables.read(next)).toMatchObject({ started: false, startsItself: false });
  });

  test('has a bot for an only opponent who walked out', async () => {
    const { tables, id } = await gathering({ game: 'cant-stop', players: 2 });
    await tables.goAway(id, bob);
    await tables.abandon(id, ann, true);
    expect(await letters(tables, await tables.next(id, ann))).toBe('A*');
  });

  test('has no seat for anyone on a device that walked out', async () => {
    const { tables } = await setUp();
    const id = await tables.open(ann, { game: 'cant-stop', players: 4 });
    for (const guest of [bob, cy]) await tables.join(id, guest);
    await tables.seatLocal(id, cy, 'Kid');
    await tables.start(id, ann);
    await tables.resign(id, cy, (await tables.read(id)).seats.findIndex(({ local }) => local) + 1);
    await tables.goAway(id, cy);
    for (const guest of [ann, bob]) await tables.abandon(id, guest, true);
    expect(await letters(tables, await tables.next(id, ann))).toBe('AB');
  });

  test.each([
    [[], []],
    [
      ['normal', 'normal'],
      ['A 0/1', '* 1/1'],
    ],
  ])('after resigning to the bots %j has the tally %j', async (bots, tally) => {
    const { tables, id } = await gathering({ game: 'cant-stop', players: bots.length + 1, bots });
    await tables.resign(id, ann);
    expect(await tallyAt(tables, id)).toEqual(tally);
  });

  test('keeps one line for someone who left and was later handed a seat', async () => {
    const { tables, id } = await gathering({ game: 'cant-stop', players: 3 });
    await winFor(tables, id, cy);
    const next = await playAgain(tables, id, [ann, bob]);
    await tables.leave(next, cy);
    await tables.configure(next, ann, { players: 2 });
    await tables.start(next, ann);
    const seat = (await letters(tables, next)).indexOf('B') + 1;
    await tables.claimSeat(next, cy, await tables.offerSeat(next, ann, seat));
    expect((await tallyAt(tables, next)).map((line) => line.slice(2))).toEqual(['0/1', '1/2']);
  });

  test("counts a stand-in's win for someone who was away, and not for one who resigned", async () => {
    const scoreOfWinner = async (leave) => {
      const { tables, id, ...table } = await gathering({ game: 'cant-stop', players: 3 });
      await tables[leave](id, cy);
      while (!(await table.read()).over) {
        for (const guest of [ann, bob]) {
          // Those who never stop never win.
          const [prompt] = (await table.read(guest)).prompts;
          if (prompt) await table.play(guest, prompt.legal[0]);
        }
        await new Promise(setImmediate);
      }
      expect((await table.read()).winners).toEqual([3]);
      return (await tallyAt(tables, id))[2];
    };
    expect(await scoreOfWinner('goAway')).toBe('C 1/1');
    expect(await scoreOfWinner('resign')).toBe('C 0/1');
  });
});

describe('latecomers', () => {
  test.each([
    ['cant-stop', 2, [], 'BACD', []],
    ['cant-stop', 3, [], 'BCAD', ['E']],
    ['cant-stop', 3, ['normal'], 'BACD', []],
    ['gangsters-dilemma', 5, ['normal', 'normal', 'normal'], 'B*ACD', []],
    ['team-race', 4, ['normal'], 'BC*AED', []],
  ])('at %s for %i with the bots %j make it %s', async (game, players, bots, seats, left) => {
    const { tables, id } = await gathering({ game, players, bots });
    const people = guests.slice(0, players - bots.length);
    const late = guests.slice(people.length, people.length + 2);
    for (const guest of late) await tables.queue(id, guest, true);
    for (const guest of people) await tables.abandon(id, guest, true);

    const next = await playAgain(tables, id, people);
    const seated = late.filter(({ name }) => !left.includes(name));
    expect((await tables.read(next)).started).toBe(false);
    for (const guest of seated) await tables.join(next, guest);
    expect((await tables.read(next)).started).toBe(true);
    expect(await letters(tables, next)).toBe(seats);
    expect((await tables.read(next)).latecomers.map(({ name }) => name)).toEqual(left);
  });

  test('get a seat in a lobby as soon as there is one, first come first', async () => {
    const { tables } = await setUp();
    const id = await tables.open(ann, { game: 'cant-stop', players: 2 });
    for (const guest of [bob, cy, dee, eve]) await tables.queue(id, guest, true);
    await tables.queue(id, cy, false);
    await expect(tables.queue(id, bob, true)).rejects.toEqual(refused('already-seated'));
    await tables.configure(id, ann, { players: 3 });
    expect(await letters(tables, id)).toBe('ABD');
    await tables.leave(id, bob);
    expect(await letters(tables, id)).toBe('AED');
  });

  test('are announced once, and may not join the line again and again', async () => {
    const { tables, id, news } = await gathering({ game: 'cant-stop', players: 1 });
    for (let time = 0; time < MAX_TIMES_QUEUED; time++) {
      await tables.queue(id, { ...bob, name: `Stop ${time}` }, true);
      await tables.queue(id, bob, false);
    }
    await expect(tables.queue(id, bob, true)).rejects.toEqual(refused('queued-too-often'));
    expect(await news()).toEqual(['latecomer Stop 0']);
  });

  test('are limited in number', async () => {
    const { tables, id } = await gathering({ game: 'cant-stop', players: 1 });
    const queue = (number) => tables.queue(id, { id: `late-${number}`, name: 'L' }, true);
    for (let number = 0; number < MAX_LATECOMERS; number++) await queue(number);
    await expect(queue('last')).rejects.toEqual(refused('too-many-waiting'));
  });
});

describe('another game', () => {
  test.each([
    ['cant-stop', 2, 2, {}],
    ['cant-stop', 5, 4, {}],
    ['gangsters-dilemma', 2, 3, {}],
    ['gangsters-dilemma', 9, 7, {}],
    ['team-race', 3, 4, { teams: 2 }],
    ['team-race', 7, 8, { teams: 2 }],
    ['team-race', 9, 9, { teams: 3 }],
    ['team-race', 20, 12, { teams: 3 }],
  ])('%s seats %i at a table for %i', (game, people, players, options) => {
    expect(fitFor(findGame(game).game, people)).toMatchObject({ players, options });
  });

  test('takes the group and its tally along, for whoever chose it to start', async () => {
    const { tables, id } = await gathering({ game: 'cant-stop', players: 3, bots: ['random'] });
    await winFor(tables, id);
    const next = await playAgain(tables, id, [bob, ann], 'gangsters-dilemma');
    expect(await tables.read(id)).toMatchObject({ rematch: next, nextGame: 'gangsters-dilemma' });
    expect(await letters(tables, next)).toBe('AB-');
    expect(await tallyAt(tables, next)).toEqual(['A 0/1', 'B 0/1', '* 1/1']);
    await tables.seatBot(next, bob, 3, 'normal');
    await tables.start(next, bob);
    expect(await letters(tables, next)).toBe('BA*');
  });

  test('can be chosen in the lobby by the host, if the people fit', async () => {
    const { tables } = await setUp();
    const id = await tables.open(ann, { game: 'gangsters-dilemma', players: 5 });
    for (const guest of guests.slice(1, 5)) await tables.join(id, guest);
    await expect(tables.next(id, ann, 'cant-stop')).rejects.toEqual(refused('too-many-people'));
    await expect(tables.next(id, bob, 'team-race')).rejects.toEqual(refused('not-host'));

    const next = await tables.next(id, ann, 'team-race');
    expect(await letters(tables, next)).toBe('ABCDE-');
    await expect(tables.start(id, ann)).rejects.toEqual(refused('table-moved'));
    expect(await tables.listFor(bob, false)).toMatchObject([{ id: next }]);
    expect(await at(tables, next).news()).toEqual([]);
  });
});
