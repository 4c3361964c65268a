// The open view, and the position in words.
import { expect, test } from 'vitest';
import { seatsOf, teamOf } from '../../src/engine/game.ts';
import { LANGUAGES } from '../../src/engine/language.ts';
import { describe } from '../../src/games/team-race/board/describe.ts';
import { stage } from '../../src/games/team-race/board/staging.ts';
import { teamRace } from '../../src/games/team-race/rules.ts';
import { GAP, inEnglish, speakerOf } from './english.ts';
import { position } from './position.ts';
import { randomGame, take } from './random-game.ts';

const NAMES = ['Ann', 'Bob', 'Cy', 'Di', ...'EFGHIJKL'];

const playersIn = ({ racers, options }, viewer) =>
  seatsOf(racers.length).map((seat) => ({
    seat,
    name: NAMES[seat - 1],
    pawn: teamOf(seat, options.teams) - 1,
    you: seat === viewer,
  }));

const told = (view, viewer) =>
  Object.fromEntries(
    describe(view, playersIn(view, viewer)).map(({ title, lines }) => [
      inEnglish(title),
      lines.map(inEnglish),
    ]),
  );

const midRace = () =>
  position({
    cast: { 1: 'core-2a' },
    at: { 1: 7, 2: 40, 3: 10, 4: 12 },
    hands: { 1: 'setback-2 advance+1', 2: 'stand-firm' },
    marks: { 8: 2, 12: 1 },
    shifts: { 8: 5, 13: -3, 38: -4 },
    double: [1],
    clumsy: [4],
  });

test('a player hears what is asked, their own lot, and then the teams from the front', () => {
  expect(Object.entries(told(midRace().match.view(1), 1))).toEqual(
    Object.entries({
      Now: [
        'Your turn. Play up to 2 cards, then roll.',
        'Bob is nearest to winning, on square 40.',
      ],
      You: ['You are on square 7, with 93 squares to go.', 'You have a Double.'],
      'Within a roll': [
        '1 ahead is square 8: 2 question marks and a shift on to 13.',
        '3 ahead is square 10: Cy.',
        '5 ahead is square 12: 1 question mark and Di.',
        '6 ahead is square 13: a shift back to 10.',
      ],
      'Your hand': ['You hold Advance +1 and Setback −2.'],
      'Your abilities': [
        'You are racer-1, Core in the Red team.',
        'Sprint: When you roll 6: after resolving, move +3 without resolving.',
      ],
      'Blue team': [
        'Bob as racer-2, Core, is on square 40 with 1 card.',
        'Di as racer-4, Support, is on square 12 with 0 cards.',
        'Di has a Clumsy.',
      ],
      'Red team': [
        'Cy as racer-3, Support, is on square 10 with 0 cards.',
        'Ann as racer-1, Core, is on square 7 with 2 cards.',
        'Ann has a Double.',
      ],
      'The cards': ['The deck has 55 cards, and the discards have 0 cards.'],
    }),
  );
});

test('a question out of turn is told to its seat with the stakes, and to others without', () => {
  const { match } = midRace().play('1: play setback-2 on 2');
  expect(told(match.view(2), 2).Now.slice(0, 2)).toEqual([
    'It is Ann’s turn.',
    'Ann’s Setback −2 would take you from 40 to 34.',
  ]);
  expect(told(match.view(null)).Now[1]).toBe('Will Bob stand firm?');
});

test('the finish is within a roll, and then the race is won', () => {
  const race = position({ at: { 1: 98 } });
  expect(told(race.match.view(1), 1)['Within a roll']).toEqual([
    '2 ahead is square 100: the finish.',
  ]);
  expect(told(race.roll(5).match.view(2), 2).Now).toEqual(['Ann wins the race for the team!']);
});

test('an open view names the cards in every hand, and those that lie face down', () => {
  const race = position({ cast: { 1: 'fun-1c' }, at: { 1: 76 }, hands: { 2: 'purify clumsy' } });
  const open = told(teamRace.openView(race.roll(1).match.state));
  expect(open['Red team']).toContain('Ann has Advance +1 face down.');
  expect(open['Blue team']).toContain(
    'Bob as racer-2, Core, is on square 1 with Clumsy and Purify.',
  );
  expect(told(race.match.view(1), 1).You).toContain('You have 1 card face down.');
});

test('an open view has every secret, and staging keeps its hands right', () => {
  const hands = ({ racers }) => racers.map(({ hand }) => hand.join()).join('|');
  let laid = 0;
  for (const seed of [1, 2, 3]) {
    for (const { match, seat, choice } of randomGame({ players: 12, teams: 3 }, seed)) {
      const open = teamRace.openView(match.state);
      const faceDown = open.racers.flatMap(({ faceDownCards }) => faceDownCards);
      expect(faceDown.join()).toBe(match.state.racers.flatMap((racer) => racer.faceDown).join());
      laid += faceDown.length;

      const after = teamRace.clone(match.state);
      const events = take(after, seat, choice);
      // A draw of several cards is announced when its last card is drawn.
      if ([match.state, after].some(({ stack }) => stack.at(-1)?.drawn > 0)) continue;
      expect(hands(events.reduce(stage, open))).toBe(hands(after));
    }
  }
  expect(laid).toBeGreaterThan(0);
});

test('every position of random games is told with no gap, in every language', async () => {
  const phrases = new Map();
  const shapeOf = (phrase) => JSON.stringify(phrase).replace(/:\d{2,}|:"[A-Z]\w*"/g, '');
  for (const seed of [1, 2, 3]) {
    for (const { match, seat } of randomGame({ players: 8 }, seed)) {
      const view = seat ? match.view(seat) : teamRace.openView(match.state);
      for (const { title, lines } of describe(view, playersIn(view, seat))) {
        for (const phrase of [title, ...lines]) {
          phrases.set(phrase.key === 'roster.racer' ? seat : shapeOf(phrase), phrase);
        }
      }
    }
  }
  expect(phrases.size).toBeGreaterThan(300);
  for (const language of LANGUAGES) {
    const sentences = [...phrases.values()].map(await speakerOf(language));
    expect(sentences.filter((sentence) => GAP.test(sentence))).toEqual([]);
  }
});
