import { describe, expect, test } from 'vitest';
import { deckOf } from '../../src/games/team-race/cards.ts';
import { ORIGINAL } from '../../src/games/team-race/edition/original.ts';
import { client, startedTable } from '../support/client.ts';
import { riggedServer } from '../support/rigged-server.ts';
import { eavesdropper } from '../support/wiretap.ts';

const NAMES = ['Ann', 'Bob', 'Cleo', 'Dan'];
const DRAFT = ['1: pick core-4', '2: pick core-1', '3: pick support-5', '4: pick support-3'];

const GUESSES = ['play stand-firm', 'play purify on 2 clumsy', 'use core-4b with double on 3'];

/** Reads the table, and tries out guesses at the asked seat's cards, in every way there is. */
async function pry({ http, reconnect, moveBySocket }, path, { seat, id: prompt }) {
  await http.get(path);
  expect((await http.send('GET', `${path}/record`)).status).toBe(409);
  await reconnect();
  for (const move of GUESSES) {
    const request = { seat, prompt, move };
    expect((await http.send('POST', `${path}/moves`, request)).body).toHaveProperty('error');
    expect(await moveBySocket(request)).toHaveProperty('error');
  }
}

/**
 * Every byte that a spectator and each seat have received. `chance` is the deal, and then the dice
 * and the draws. Between `before` and `after`, those who are not in on the secret pry, and its
 * keeper asks for a hint.
 */
async function overhear({ keepers, chance, before, after }) {
  const { url, port, nextDraws } = await riggedServer();
  const table = await startedTable(url, NAMES, {
    game: 'team-race',
    options: { characters: 'draft' },
    standing: false,
    hints: true,
  });
  const deck = deckOf(ORIGINAL.deck);
  for (const outcome of chance) {
    const index = typeof outcome === 'number' ? outcome - 1 : deck.indexOf(outcome);
    nextDraws(index);
    if (typeof outcome === 'string') deck.splice(index, 1);
  }

  const tokens = [undefined, ...table.players.map(({ token }) => token)];
  const observers = await Promise.all(tokens.map((token) => eavesdropper(port, table.id, token)));
  const outsiders = observers.filter((_, seat) => !keepers.includes(seat));
  async function play(...entries) {
    await table.play(...entries);
    const { version } = await client(url).get(table.path);
    for (const observer of observers) await observer.hasReached(version);
  }

  await play(...DRAFT, ...before);
  const [prompt] = (await table.players[keepers[0] - 1].get(table.path)).prompts;
  await Promise.all(outsiders.map((observer) => pry(observer, table.path, prompt)));
  // It is given only to someone who has a choice.
  const asking = { seat: prompt.seat, prompt: prompt.id };
  const hint = await table.players[keepers[0] - 1].send('POST', `${table.path}/hint`, asking);
  expect(hint.status).toBe(prompt.legal.length > 1 ? 200 : 409);
  await play(...after);
  for (const { http } of observers) await http.get(table.path);
  return {
    outsiders: outsiders.map(({ bytes }) => bytes()),
    keepers: keepers.map((seat) => observers[seat].bytes()),
  };
}

const deal = (first, second) => [...first, ...second, ...Array(4).fill('advance+1')];

describe('every byte that others get is the same', () => {
  test.each([
    {
      name: 'whether or not a player who lets a move through holds Stand Firm',
      secrets: ['stand-firm', 'advance+4'],
      script: (card) => ({
        keepers: [2],
        chance: deal(['setback-2', 'double'], [card, 'setback-1']),
        before: ['1: play setback-2 on 2'],
        after: ['2: pass'],
      }),
    },
    {
      name: 'whether or not a player who is skipped holds Purify',
      secrets: ['purify', 'advance+4'],
      script: (card) => ({
        keepers: [2],
        chance: [...deal(['clumsy', 'double'], [card, 'setback-1']), 1],
        before: ['1: play clumsy on 2', '1: roll', '1: pass'],
        after: ['2: pass'],
      }),
    },
    {
      name: 'whichever card is drawn and given away',
      secrets: ['double', 'stand-firm'],
      script: (card) => ({
        keepers: [1, 3],
        chance: [...deal(['clumsy', 'purify'], ['purify', 'setback-1']), 2, card],
        before: ['1: roll'],
        after: [`1: use core-4b with ${card} on 3`],
      }),
    },
  ])('$name', async ({ secrets, script }) => {
    const one = await overhear(script(secrets[0]));
    const other = await overhear(script(secrets[1]));
    for (const streams of one.outsiders) {
      expect(streams).toEqual([
        expect.stringMatching(/"racers"[^]*"error"/),
        expect.stringMatching(/\["table",[^]*\["step",/),
        expect.stringMatching(/\["table",[^]*"error"[^]*\["step",/),
      ]);
    }
    expect(other.outsiders).toEqual(one.outsiders);
    other.keepers.forEach((streams, at) => expect(streams).not.toEqual(one.keepers[at]));
  });
});
