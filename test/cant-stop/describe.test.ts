import { expect, test } from 'vitest';
import { Match } from '../../src/engine/match.ts';
import { describe } from '../../src/games/cant-stop/board/describe.ts';
import { stage } from '../../src/games/cant-stop/board/staging.ts';
import { cantStopBox as box } from '../../src/games/cant-stop/box.ts';
import { checkConformance } from '../support/conformance.ts';
import { brokenIn, readOut, speakerOf, tableOf } from '../support/read-aloud.ts';
import { position } from './position.ts';

const english = await speakerOf(box);
const read = (table, viewer, withOdds) =>
  readOut(english, describe(table.view(), tableOf(2, viewer), withOdds));

test('the position gives the odds, the climbers, and the camps from the highest', () => {
  const table = position({
    banked: { 2: 1, 7: 3, 4: 7 },
    rival: { 6: 2, 12: 2 },
    runners: { 6: 1, 7: 5, 8: 11 },
    claimed: { 4: 1 },
  });
  expect(read(table, 2)).toEqual([
    'Now: It is Ann’s turn. Roll again, or stop? The risk of a bust is 16.4%. ' +
      'Stopping banks 14 spaces. That claims column 8.',
    'The climbers: Column 6: at 1 of 11, up 1 this turn. Column 7: at 5 of 13, up 2 this turn. ' +
      'Column 8: at the top, and stopping claims it.',
    'You: None of 3 columns claimed. Camp on column 12, at 2 of 3. Camp on column 6, at 2 of 11.',
    'Ann: 1 of 3 columns claimed: 4. Camp on column 2, at 1 of 3. Camp on column 7, at 3 of 13.',
  ]);
});

test('each choice says where it lands, and the odds unless they are hidden', () => {
  const table = position({ runners: { 7: 1 } }).roll(3, 3, 4, 4);
  expect(read(table, 1)[0]).toBe(
    'Now: It is your turn. The dice show 3, 3, 4, and 4. ' +
      'Choice 1: Climb 6 to space 1 of 11 and 8 to space 1 of 11. Then 8% of rolls bust. ' +
      'Choice 2: Climb 7 to space 3 of 13. Then 0% of rolls bust.',
  );
  expect(read(table, 1, false).join()).not.toContain('%');
  expect(read(table.take(7, 7), 1, false).join()).not.toContain('%');
});

test('every position is whole in every language, in mid-move too', async () => {
  const passages = [];
  for (const [players, variant] of [
    [1, 'standard'],
    [2, 'forced'],
  ]) {
    const setup = { players, options: { columnsToWin: 3, variant }, rules: 1 };
    const match = Match.start(box.game, setup);
    for (const entry of checkConformance(box.game, setup, 'describe')) {
      let view = match.view(null);
      const staged = match.play(entry).map((event) => (view = stage(view, event)));
      passages.push(
        ...[...staged, match.view(null)].flatMap((at) => describe(at, tableOf(players, 1))),
      );
    }
  }
  expect(await brokenIn(box, passages)).toEqual([]);
});
