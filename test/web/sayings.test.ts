import { expect, test } from 'vitest';
import { seatsOf } from '../../src/engine/game.ts';
import { LANGUAGES } from '../../src/engine/language.ts';
import { sayings as gangsterSayings } from '../../src/games/gangsters-dilemma/board/sayings.ts';
import { findGame } from '../../src/games/list.ts';
import { sayings as raceSayings } from '../../src/games/team-race/board/sayings.ts';
import { checkSaying } from '../../src/server/talk/sayings.ts';
import { GENERAL_SAYINGS, REACTIONS } from '../../src/table/talk/messages.ts';
import words from '../../src/web/talk/locales/en.ts';
import { position, randomGame as gangsterGame } from '../gangsters-dilemma/position.ts';
import { randomGame as raceGame } from '../team-race/random-game.ts';

const offered = (game, seat) =>
  gangsterSayings(game.view(seat), seat).map(({ key, values }) =>
    [key.replace('sayings.', ''), values?.place].join(' ').trim(),
  );

test('a gangster promises about open places, and the cop about patrols', () => {
  const game = position({ compact: true, closed: [2, 3, 4] });
  expect(offered(game, 2)).toEqual(['visit 1', 'visit 5', 'avoid 1', 'avoid 5', 'deal', 'doubt']);
  expect(offered(game, 1).slice(0, 4)).toEqual(['patrol 1', 'patrol 5', 'spare 1', 'spare 5']);
});

test('only a suspect promises silence, and only one who can pay a bribe', () => {
  const game = position({ has: { 2: { cash: 3 } } }).plan([1, 2], 1, 1, 3);
  const seatsWith = (name) => seatsOf(4).filter((seat) => offered(game, seat).includes(name));
  expect(['silent', 'bribe', 'confess'].map(seatsWith)).toEqual([[2, 3], [2], [1]]);
});

test.each([
  ['gangsters-dilemma', gangsterSayings, () => gangsterGame(4, false, 1)],
  ['team-race', raceSayings, () => raceGame({ players: 4 }, 1, 300)],
])('%s offers only what needs no secret, and the server takes it', async (id, sayings, play) => {
  const box = findGame(id);
  const all = new Map();
  for (const { match } of play()) {
    for (const seat of seatsOf(4)) {
      const own = sayings(match.view(seat), seat);
      expect(own).toEqual(sayings(match.view(null), seat));
      for (const saying of own) all.set(JSON.stringify(saying), saying);
    }
  }
  const situation = { box, match: {}, lobby: { chairs: seatsOf(4) } };
  for (const saying of all.values()) await checkSaying(situation, saying);

  const listed = Object.entries((await box.catalogue('en')).sayings)
    .filter(([, text]) => typeof text === 'string')
    .map(([name]) => `sayings.${name}`);
  expect(new Set([...all.values()].map(({ key }) => key))).toEqual(new Set(listed));
});

test.each(LANGUAGES)('promises call places what the board does, in %s', async (language) => {
  const { sayings, locations } = await findGame('gangsters-dilemma').catalogue(language);
  expect(Object.values(sayings.place)).toEqual(Object.values(locations).map(({ name }) => name));
});

test('every reaction and general saying has its words', () => {
  expect(Object.keys(words.reactions)).toEqual(REACTIONS);
  expect(new Set(Object.keys(words.general))).toEqual(
    new Set(Object.values(GENERAL_SAYINGS).flat()),
  );
});
