import { expect, test } from 'vitest';
import { describe } from '../../src/games/gangsters-dilemma/board/describe.ts';
import { overheard } from '../../src/games/gangsters-dilemma/board/secrets.ts';
import { stage } from '../../src/games/gangsters-dilemma/board/staging.ts';
import { gangstersDilemmaBox as box } from '../../src/games/gangsters-dilemma/box.ts';
import { brokenIn, readOut, speakerOf, tableOf } from '../support/read-aloud.ts';
import { position, randomGame } from './position.ts';

const { game } = box;
const english = await speakerOf(box);
const read = (view, viewer, speak = english) =>
  readOut(speak, describe(view, tableOf(view.players.length, viewer)));
const openView = ({ match }) => game.openView(match.state);

test('the position begins with what is asked of the viewer', () => {
  const has = { 2: { crate: 2, cash: 4 }, 3: {}, 4: { art: 1, score: 7 } };
  const table = position({ has, demands: ['2crate', '3art', 'crate-gin'], closed: [4] });
  expect(read(table.play('4: visit 2').view(2), 2)).toEqual([
    'Round 1: Choose a place to rob. Ann is the cop. Waiting for Ann and Cleo to choose.',
    'You: You have 0 points of 21. You hold 2 crates and $4.',
    'The Boss demands: 7 points for 2 crates and $3. You have it all. ' +
      '10 points for 3 art and $4. You still need 3 art. ' +
      '4 points for 1 crate and 1 gin. You still need 1 gin.',
    'The city: Warehouse: 1 crate, and $2. Gallery: 1 art, and $2. Jeweller: 1 jewel, and $2. ' +
      'Smugglers’ den: closed this round. Black market: 1 art or 1 jewel, and $2. ' +
      'Speakeasy: 1 crate or 1 gin, and $2.',
    'Dan: 7 points. Has 1 art. Has chosen.',
    'Ann: 0 points. Has 1 gin and $1.',
    'Cleo: 0 points. Has no loot and no cash.',
  ]);
});

test('an answer is told only to its giver, and in the open view', () => {
  const answered = (answer) => position().plan([2, 3], 2, 2, 1).answer(answer);
  expect(read(answered('talk').view(3), 3)).toEqual(read(answered('silent').view(3), 3));
  expect(read(answered('talk').view(3), 3)[0]).toBe(
    'Round 1: You are being questioned: talk or stay silent. Ann is the cop. ' +
      'Questioned at the Gallery: Bob and Cleo.',
  );
  const bob = 'Bob: 0 points. Has 1 gin and $1. Tonight: robbing the Gallery.';
  expect(read(answered('talk').view(null))).toContain(`${bob} Has answered.`);
  expect(read(openView(answered('talk')))).toContain(`${bob} Answer to the cop: Talk.`);
});

test('the open view has each plan as soon as it is made, until its card is turned', () => {
  const table = position().play('1: patrol 2 5', '3: visit 4');
  const view = openView(table);
  expect(view).toEqual({ ...table.view(null), plans: [[2, 5], null, [4], null] });
  expect(table.events.reduce(stage, openView(position()))).toEqual(view);

  const night = [{ type: 'patrol', seat: 1, location: 2 }];
  expect([1, 2, 3].map((seat) => overheard({ view, night }, seat))).toEqual([[5], [], [4]]);
  expect(overheard({ view: table.view(null), night: [] }, 3)).toEqual([]);
  table.play('2: visit 1');
  expect(view.plans[1]).toBeNull();
});

test('every position is whole in every language, in mid-move too', async () => {
  const passages = [];
  for (const [players, compact, viewer] of [
    [3, true, 1],
    [7, false, 2],
    [5, false, undefined],
  ]) {
    let view;
    for (const { events, match } of randomGame(players, compact, 'describe')) {
      const staged = view ? events.map((event) => (view = stage(view, event))) : [];
      view = viewer ? match.view(viewer) : game.openView(match.state);
      passages.push(...[...staged, view].flatMap((at) => describe(at, tableOf(players, viewer))));
    }
  }
  expect(await brokenIn(box, passages)).toEqual([]);
});
