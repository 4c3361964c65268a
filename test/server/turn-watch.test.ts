import { EventEmitter } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { TurnWatch } from '../../src/server/turns/turn-watch.ts';
import { ann, bob, setUp, started } from '../table/set-up.ts';

const ignore = () => {};

async function watched() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const listings = new EventEmitter();
  const { tables, services } = await setUp({ announce: (news) => listings.emit('change', news) });
  const calls = [];
  const watch = new TurnWatch({ tables, listings, report: services.report }, async (turn) => {
    calls.push(`${turn.guest} ${turn.listing.stage}`);
  });
  onTestFinished(async () => {
    await watch.close();
    vi.useRealTimers();
    expect(services.report).not.toHaveBeenCalled();
  });

  const callsAfter = async (seconds) => {
    await vi.advanceTimersByTimeAsync(seconds * 1000);
    return calls.splice(0);
  };
  const lookAt = (id, guest) =>
    tables.watch(id, { guest, table: ignore, step: ignore, company: ignore, presence: ignore });
  const move = async (id, guest) => {
    const [{ seat, id: prompt, legal }] = (await tables.read(id, guest)).prompts;
    await tables.move(id, guest, { seat, prompt, move: legal.at(-1) });
  };
  return { tables, callsAfter, lookAt, move };
}

test('an absent guest is called once for a turn of several moves', async () => {
  const { tables, callsAfter, move } = await watched();
  const { id, seated } = await started(tables, 'cant-stop', 2);
  expect(await callsAfter(5)).toEqual([`${seated[0].id} playing`]);
  await move(id, seated[0]);
  expect(await callsAfter(600)).toEqual([]);
});

test('a guest at the table is called only if they are gone at the second look', async () => {
  const { tables, callsAfter, lookAt } = await watched();
  const [kept, left] = [
    await started(tables, 'cant-stop', 2),
    await started(tables, 'cant-stop', 2),
  ];
  await lookAt(kept.id, kept.seated[0]);
  const leave = await lookAt(left.id, left.seated[0]);
  expect(await callsAfter(60)).toEqual([]);
  leave();
  expect(await callsAfter(600)).toEqual([`${left.seated[0].id} playing`]);
});

test('a turn that is over at once calls nobody', async () => {
  const { tables, callsAfter } = await watched();
  const { id, seated } = await started(tables, 'cant-stop', 2);
  await tables.resign(id, seated[1]);
  expect(await callsAfter(600)).toEqual([]);
});

test('a full lobby calls its host, but a table of bots calls nobody', async () => {
  const { tables, callsAfter } = await watched();
  await tables.open(ann, { game: 'cant-stop', players: 2, bots: ['random'] });
  const id = await tables.open(ann, { game: 'cant-stop', players: 2 });
  expect(await callsAfter(600)).toEqual([]);
  await tables.join(id, bob);
  expect(await callsAfter(600)).toEqual([`${ann.id} lobby`]);
});
