import { describe, expect, test } from 'vitest';
import { teamRaceBox } from '../../src/games/team-race/box.ts';
import { ORIGINAL } from '../../src/games/team-race/edition/original.ts';
import { abilityValues, cardText } from '../../src/games/team-race/phrases.ts';
import { GAP, inEnglish } from './english.ts';
import { NUMBERS } from './position.ts';
import { playedOut } from './random-game.ts';

describe.each(Object.entries(NUMBERS))('the text of %s', (id, numbers) => {
  const textWith = (changes) =>
    inEnglish({
      key: `abilities.${id}.text`,
      values: abilityValues(ORIGINAL.track, { ...numbers, ...changes }),
    });

  test('has no gap, and changes with each of its numbers', () => {
    expect(textWith({})).not.toMatch(GAP);
    for (const [name, value] of Object.entries(numbers)) {
      const others = Array.isArray(value)
        ? value.map((item, index) => value.with(index, item + 10))
        : [value + 1];
      for (const other of others) expect(textWith({ [name]: other }), name).not.toBe(textWith({}));
    }
  });
});

test('a text gives its thresholds in squares of the track in play', () => {
  const textOf = (id) =>
    inEnglish({
      key: `abilities.${id}.text`,
      values: abilityValues({ ...ORIGINAL.track, length: 57 }, NUMBERS[id]),
    });
  expect(textOf('support-1a')).toMatch(/\b17\b.*\b34\b/);
  expect(textOf('support-2b')).toMatch(/\b12\b/);
  expect(textOf('fun-2c')).toMatch(/\b57\b/);
});

test("a card's text has no gap", () => {
  for (const card in ORIGINAL.deck) expect(inEnglish(cardText(card))).not.toMatch(GAP);
});

test('every event is told with no gap, to the players and to a spectator', () => {
  const names = [...'ABCDEFGHIJKL'];
  const events = [1, 2].flatMap((seed) => playedOut({ players: 12, teams: 3 }, seed).events);
  events.push({ type: 'moveCap', seat: 1 }, { type: 'turnRound', seat: 1 });
  const lines = events
    .flatMap((event) => [event, teamRaceBox.game.seen(event, null)])
    .map((event) => JSON.stringify(teamRaceBox.narrate(event, names)))
    .filter(Boolean);
  const told = [...new Set(lines)].map((line) => inEnglish(JSON.parse(line)));
  expect(told.length).toBeGreaterThan(500);
  expect(told.filter((line) => GAP.test(line))).toEqual([]);
});
