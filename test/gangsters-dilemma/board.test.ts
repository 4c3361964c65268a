import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../src/engine/language.ts';
import { lastNight } from '../../src/games/gangsters-dilemma/board/night.ts';
import { caseOf, casesFor, prospectOf } from '../../src/games/gangsters-dilemma/board/prospects.ts';
import { explainBust, reportOn } from '../../src/games/gangsters-dilemma/board/report.ts';
import { stage } from '../../src/games/gangsters-dilemma/board/staging.ts';
import { gangstersDilemmaBox as box } from '../../src/games/gangsters-dilemma/box.ts';
import { BROKEN, speakerOf } from '../support/read-aloud.ts';
import { position, randomGame, TABLES } from './position.ts';

const NAMES = ['Ann', 'Bob', 'Cleo', 'Dan', 'Eve', 'Finn', 'Gus'];

const speaker = (language) => speakerOf(box, language);

test.each(TABLES)(
  "a move's events lead to the view that follows it: %o",
  ({ players, compact }) => {
    const shown = ({ players, cash, closed, demands, gap, cop, round }) => ({
      players,
      cash,
      closed,
      demands,
      gap,
      cop,
      round,
    });
    let view;
    for (const { events, match } of randomGame(players, compact, 'staging')) {
      if (view?.round) expect(shown(events.reduce(stage, view))).toEqual(shown(match.view(null)));
      view = match.view(null);
    }
  },
);

test.each(LANGUAGES)('every line of the log and the paper is whole in %s', async (language) => {
  const speak = await speaker(language);
  for (const { players, compact } of TABLES) {
    const history = [];
    for (const { events } of randomGame(players, compact, language)) {
      history.push(...events);
      const phrases = events.flatMap((event) => [
        box.narrate(event, NAMES),
        event.type === 'bust' && explainBust(event, NAMES),
        event.type === 'cleanUp' && reportOn({}, 1, lastNight(history), NAMES).deed,
      ]);
      for (const phrase of phrases.filter(Boolean)) {
        expect(speak(phrase)).not.toMatch(BROKEN);
      }
    }
  }
});

describe('someone who is busted is told why', () => {
  test.each([
    [[], 'The cop caught you alone at the Gallery.'],
    [['silent', 'talk'], 'You kept silent, but Cleo talked.'],
    [['talk', 'talk'], 'You talked, but so did Cleo.'],
    [['talk', 'bribe'], 'You talked, but bribes left nobody else to blame.'],
  ])('%j', async (answers, why) => {
    const has = { 2: { crate: 2, gin: 1, cash: 5 }, 3: { cash: 3 } };
    const game = position({ has })
      .plan([2, 3], 2, answers.length ? 2 : 1, 1)
      .answer(...answers);
    const bust = game.events.find(({ type, seat }) => type === 'bust' && seat === 2);
    expect((await speaker())(explainBust(bust, NAMES))).toBe(
      `${why} So Ann took all your loot: 2 crates and 1 gin.`,
    );
  });
});

test('a name that looks like a placeholder stays a name', async () => {
  const line = box.narrate({ type: 'visit', seat: 1, location: 2 }, ['$t(title) {{the}}']);
  expect((await speaker())(line)).toBe('$t(title) {{the}} heads for the Gallery.');
});

test('the paper says what the round did to each player', async () => {
  const speak = await speaker();
  const game = position({
    players: 5,
    demands: ['art-gin', '3art', '3jewel'],
    has: { 4: { cash: 3 } },
  })
    .plan([2, 3], 2, 2, 2, 1)
    .answer('talk', 'silent', 'bribe')
    .play('2: deliver art-gin', 'demand 3gin');
  const stories = [1, 2, 3, 4, 5].map((seat) => {
    const { deed, gained, lost } = reportOn({}, seat, lastNight(game.events), NAMES);
    return [speak(deed), gained, lost];
  });
  expect(stories).toEqual([
    ['made 1 arrest', { gin: 1, cash: 3 }, {}],
    [
      'talked, and looted the Gallery; delivered 1 art and 1 gin',
      { art: 1, cash: 2, points: 4 },
      {},
    ],
    ['got ratted out by Bob', {}, { gin: 1 }],
    ['bribed the cop', {}, { cash: 3 }],
    ['looted the Warehouse', { crate: 1, cash: 2 }, {}],
  ]);
});

describe("the interrogation's forecast", () => {
  const ANSWERS = ['talk', 'silent', 'bribe'];
  const room = { location: 1, seats: [2, 3, 4] };
  const rich = { gin: 1, cash: 3 };
  const questioned = (has = { 2: rich, 3: rich, 4: rich }) =>
    position({ has, cash: [7, 2, 2, 2, 2, 2] }).plan([1, 2], 1, 1, 1);

  test('is what the rules then do, whatever the others answer', () => {
    for (const mine of ANSWERS) {
      for (const theirs of ANSWERS.flatMap((one) => ANSWERS.map((other) => [one, other]))) {
        const forecast = (answers) =>
          prospectOf(questioned().view(2), { ...room, answers }, 2, mine, caseOf(theirs));
        const [before, after] = [forecast(), forecast([mine, ...theirs])];
        const {
          crate,
          gin,
          cash = 0,
        } = questioned()
          .answer(mine, ...theirs)
          .has(2);
        const upshot = crate ? 'loots' : gin ? 'pays' : 'busted';
        expect(after).toMatchObject({ upshot, share: crate ? cash - 3 : 0, mayGrow: false });
        expect(before.upshot).toBe(upshot);
        if (before.mayGrow) expect(before.share).toBeLessThanOrEqual(after.share);
        else expect(before.share).toBe(after.share);
      }
    }
  });

  test("leaves out a case that the others can't afford", () => {
    expect(casesFor(questioned().view(2), [3, 4])).toEqual(['silent', 'talk', 'bribe']);
    expect(casesFor(questioned({ 3: rich }).view(2), [3, 4])).toEqual(['silent', 'talk']);
  });
});
