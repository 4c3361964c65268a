import { parseHTML } from 'linkedom';
import { describe, expect, test } from 'vitest';
import { readEditionFile } from '../../src/engine/editions/read-file.ts';
import { LANGUAGES } from '../../src/engine/language.ts';
import { Match } from '../../src/engine/match.ts';
import { readRecord } from '../../src/engine/read-record.ts';
import { loadLab } from '../../src/games/labs.ts';
import { findGame } from '../../src/games/list.ts';
import { reportCsv } from '../../src/lab/report/csv.ts';
import { circumstances } from '../../src/lab/report/circumstances.ts';
import { findingsOf } from '../../src/lab/report/findings.ts';
import { reportHtml } from '../../src/lab/report/report.ts';
import { wordsFor } from '../../src/lab/report/words.ts';
import { makePlan } from '../../src/lab/study/plan.ts';
import { playBatch } from '../../src/lab/study/play.ts';
import { resultOf } from '../../src/lab/study/result.ts';
import { addLabTally, emptyLabTally } from '../../src/lab/study/tally.ts';

const bytes = (json) => new TextEncoder().encode(JSON.stringify(json));
const editionOf = (game, settings) => readEditionFile(bytes(settings), findGame(game).editions);

/** A short race between these characters, who are cores with no abilities unless they say so. */
function sprint(characters, changes = {}) {
  const { editions } = findGame('team-race');
  return editions.read({
    ...editions.original,
    track: { length: 20, width: 10, marks: { 5: 1 }, shifts: {} },
    characters: Object.fromEntries(
      Object.entries(characters).map(([id, own]) => [id, { role: 'core', abilities: {}, ...own }]),
    ),
    ...changes,
  });
}
const PLAIN = { a: {}, b: {}, c: {}, d: {} };
const ROCKET = { abilities: { 'core-2a': { faces: [1, 2, 3, 4, 5, 6], self: 4 } } };

const planOf = async (game, request) =>
  makePlan(await loadLab(game), { seed: '1', bots: ['random'], ...request });

async function study(game, request) {
  const plan = await planOf(game, request);
  return resultOf(plan, await playBatch(plan, 0, plan.games));
}
const duel = (request) => study('team-race', { players: 2, ...request });

const flagged = (rows) => rows.filter((row) => row.flagged).map(({ id }) => id);
const said = async (result, tone) =>
  findingsOf(result, await wordsFor(result, 'en'))
    .filter((finding) => finding.tone === tone)
    .map(({ text }) => text)
    .join('\n');

const answers = async (result, question) =>
  findingsOf(result, await wordsFor(result, 'en'))
    .filter((finding) => finding.question === question)
    .map(({ text }) => text);

/** Checks a record as `parlour replay` does, and gives the events of its last move. */
function replay({ records }, id) {
  const { box, record } = readRecord(bytes(records.find((it) => it.id === id).record), findGame);
  const match = Match.start(box.game, record);
  return { match, last: record.moves.map((move) => match.play(move)).at(-1) };
}

const pageOf = async (result, language = 'en') =>
  reportHtml(result, { language, document: parseHTML('<html></html>').document });

describe('fairness', () => {
  test('finds a planted overpowered character, its worth, and that adding it hurt', async () => {
    const result = await duel({
      games: 300,
      blankGames: 300,
      edition: sprint({ ...PLAIN, rocket: ROCKET }),
      against: sprint({ ...PLAIN, rocket: {} }),
    });
    const rocket = result.characters.find(({ id }) => id === 'rocket');
    expect(rocket.interval[0]).toBeGreaterThan(0.75);
    expect(rocket.worth.interval[0]).toBeGreaterThan(0.25);
    expect(flagged(result.characters.map(({ id, worth }) => ({ id, ...worth })))).toEqual([
      'rocket',
    ]);
    // Its wins are its own, and no matchup's.
    expect(flagged(result.matchups)).toEqual([]);
    expect(await said(result, 'alarm')).toMatch(/^rocket is too strong[^]*Worse\. rocket/);
    expect(await said(result, 'fact')).toMatch(/rocket adds \d+\s±\s\d+ points to its team’s/);
  });

  test('blames a new character and not its rivals, and says which way the balance went', async () => {
    const [plain, planted] = [sprint(PLAIN), sprint({ ...PLAIN, constructor: ROCKET })];
    const plan = await planOf('team-race', {
      games: 250,
      blankGames: 0,
      players: 2,
      edition: planted,
      against: plain,
    });
    const played = await playBatch(plan, 0, plan.games);
    // As if many more seeds had gone the same way, which puts the rivals beyond chance too.
    const tally = Array(3).fill(played).reduce(addLabTally, emptyLabTally());
    const added = await resultOf(plan, tally);
    const [verdict, culprit] = await answers(added, 'change');
    expect(verdict).toMatch(/^The balance is worse/);
    expect(culprit).toMatch(/^Worse\. constructor is new/);
    const [first, ...rest] = await answers(added, 'fair');
    expect(first).toMatch(/^constructor is too strong/);
    expect(rest.join()).toMatch(/Games against constructor may be all that puts these off even/);

    const undone = { ...tally, sums: tally.against, against: tally.sums };
    const removed = await resultOf({ ...plan, setup: plan.against, against: plan.setup }, undone);
    expect((await answers(removed, 'change'))[0]).toMatch(/^The balance is better/);
  });

  test('names the characters that no game had', async () => {
    const result = await duel({ games: 1, edition: sprint(PLAIN) });
    expect(await said(result, 'unsure')).toMatch(/so not measured: [a-d] and [a-d]\./);
  });

  test('a blank character is worth exactly nothing, since swapped seats keep their dice', async () => {
    const { characters, blankGames } = await duel({
      games: 40,
      blankGames: 40,
      edition: sprint(PLAIN),
    });
    expect(blankGames).toBe(40);
    expect(characters.map(({ worth }) => worth.value)).toEqual([0, 0, 0, 0]);
  });

  test('finds nothing between two equal editions', async () => {
    const [edition, against] = [sprint(PLAIN), sprint(PLAIN, { name: 'Copy' })];
    const result = await duel({ games: 30, edition, against });
    expect(new Set(result.changes.map(({ value }) => value))).toEqual(new Set([0]));
    expect(flagged(result.changes)).toEqual([]);
    expect(await said(result, 'clear')).toContain('the same game');
  });

  test.each(['1', '2', '3'])('nor when they play different games, on seed %s', async (seed) => {
    const twins = Object.entries({ a: ROCKET, b: ROCKET, c: ROCKET, d: ROCKET, e: ROCKET });
    const [edition, against] = [twins, twins.toReversed()].map((all) =>
      sprint(Object.fromEntries(all)),
    );
    const result = await duel({ games: 150, blankGames: 0, seed, edition, against });
    expect(result.changes.some(({ value }) => value !== 0)).toBe(true);
    expect(flagged([result.changes, result.characters, result.matchups].flat())).toEqual([]);
  });

  test('finds that going first helps on a mountain of single steps', async () => {
    const heights = Object.fromEntries([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((at) => [at, 1]));
    const edition = editionOf('cant-stop', { heights });
    const result = await study('cant-stop', { games: 200, bots: ['rule-of-28'], edition });
    expect(await said(result, 'alarm')).toContain('Turn order matters. The first player wins');
  });
});

describe('what is broken', () => {
  test('a cycle of shifts is a loop, and its record ends on the move cap', async () => {
    const track = { length: 20, width: 10, marks: {}, shifts: { 11: 3, 14: -3 } };
    const result = await duel({ games: 6, edition: sprint(PLAIN, { track, shiftsResolve: true }) });
    expect(await said(result, 'alarm')).toMatch(/shifts kept pieces going round squares 11 and 14/);
    expect(replay(result, 'loops').last.map(({ type }) => type)).toContain('moveCap');
  });

  test('a wall of shifts is a stall', async () => {
    const shifts = Object.fromEntries([8, 9, 10, 11, 12, 13].map((square) => [square, 1 - square]));
    const track = { length: 20, width: 10, marks: {}, shifts };
    const result = await duel({ games: 4, edition: sprint(PLAIN, { track, startingHand: 0 }) });
    expect(result.stalls.value).toBe(1);
    expect(replay(result, 'stalls').match.result().over).toBe(false);
    expect(await pageOf(result)).toContain('download="team-race-1-stalls.json"');
  });

  test('an ability that cannot act is flagged, but only once the games are enough', async () => {
    const edition = sprint({
      a: {},
      idle: { abilities: { 'core-3b': { multiple: 99, cards: 1 } } },
    });
    const few = await duel({ games: 30, blankGames: 0, edition });
    expect(flagged(few.parts)).toEqual([]);
    expect(await said(few, 'unsure')).toMatch(
      /Round Number \(idle\).*about [\d,]+ games would tell/,
    );

    const enough = await duel({ games: 400, blankGames: 0, edition });
    expect(flagged(enough.parts)).toEqual(['idle/core-3b']);
    expect(replay(enough, 'part/idle/core-3b').match.result().over).toBe(true);
  });
});

test('batches add up to the same in any order, and to no more for more games', async () => {
  const plan = await planOf('team-race', { games: 60, players: 2, edition: sprint(PLAIN) });
  const parts = await Promise.all([playBatch(plan, 23, 60), playBatch(plan, 0, 23)]);
  const whole = await playBatch(plan, 0, 60);
  expect(parts.reduce(addLabTally, emptyLabTally())).toEqual(whole);

  const size = (tally) => JSON.stringify(tally).replace(/\d/g, '').length;
  expect(size([whole, whole, whole].reduce(addLabTally, emptyLabTally()))).toBe(size(whole));
});

test('bots fill the usual table, or are repeated round it if they fit', async () => {
  const botsFor = async (request) => (await planOf('team-race', { games: 1, ...request })).bots;
  expect(await botsFor({ bots: undefined, options: { teams: 3 } })).toEqual(
    Array(9).fill('normal'),
  );
  expect(await botsFor({ bots: ['easy', 'normal'], players: 4 })).toEqual([
    'easy',
    'normal',
    'easy',
    'normal',
  ]);
  await expect(botsFor({ bots: ['a', 'b', 'c'], players: 4 })).rejects.toThrow(
    'cannot fill 4 seats',
  );
});

describe('the report', () => {
  test('keeps a designer’s text as text', async () => {
    const names = ['=cmd|"/c calc"!A1', '<script>x</script>', '$t(title) {{seed}}', '007', '(5)'];
    const characters = Object.fromEntries(names.map((name, at) => [`c${at}`, { name }]));
    const edition = sprint(characters, { name: '</title><img src=x>' });
    const result = await duel({ games: 20, edition, against: sprint(PLAIN) });

    const { document } = parseHTML(await pageOf(result));
    expect(document.querySelectorAll('script, img')).toHaveLength(0);
    for (const name of [...names, edition.name]) expect(document.body.textContent).toContain(name);

    const csv = await reportCsv(result, 'zh-Hant');
    expect(csv).toMatch(/^\ufeffmeasure,id,name,value,low,high,games,/);
    expect(csv).toContain(`\r\nwinRate,c0,"'=cmd|""/c calc""!A1",0.`);
    expect(csv).toContain(`\r\nwinRate,c3,'007,0.`);
    expect(csv).toContain(`\r\nwinRate,c4,'(5),`);
    expect(csv).toMatch(/\r\nworth,c\d,.*,-0\.\d+,/);
  });

  test.each([
    [
      'team-race',
      { games: 4, options: { teams: 3, fun: true }, against: sprint({ ...PLAIN }), players: 3 },
    ],
    ['cant-stop', { games: 6, bots: ['easy', 'rule-of-28'] }],
    ['gangsters-dilemma', { games: 4, bots: ['easy'] }],
  ])('on %s is whole in every language, and needs no network', async (game, request) => {
    const result = await study(game, request);
    for (const language of LANGUAGES) {
      const page = await pageOf(result, language);
      expect(page).toContain(`<html lang="${language}">`);
      expect(page).not.toMatch(/(src|href)="(?!data:)|NaN|undefined|Infinity/);
      const text = parseHTML(page).document.body.textContent + (await reportCsv(result, language));
      expect(text).not.toMatch(/{{|\$t\(|\b[a-z]{3,}\.[a-z]{3,}/);
    }
  });

  test.each([0, 1])('can be made of %i games, and says that it was stopped', async (games) => {
    const plan = await planOf('team-race', { games: 8, bots: ['random'] });
    const page = await pageOf(await resultOf(plan, await playBatch(plan, 0, games)));
    expect(page).toContain(`covers ${games} of 8 games`);
    expect(page).not.toMatch(/NaN|undefined|Infinity/);
  });

  test('says whose games stalled, and that lengths leave them out', async () => {
    const plan = await planOf('cant-stop', {
      games: 99,
      against: findGame('cant-stop').editions.original,
    });
    const stalls = (count) => [50, count, 50, count, count, 50];
    const sums = { stalls: stalls(5), 'length/9': [45, 45, 45, 45, 45, 45] };
    const tally = { ...emptyLabTally(), games: 50, sums, against: { stalls: stalls(40) } };
    const page = await pageOf(await resultOf(plan, tally));
    expect(page).toContain('games of the other edition stall');
    expect(page).toContain('Of the games that finish, a typical one takes 9 turns');
  });

  test('says when a bot was not trained for the edition', async () => {
    const edition = editionOf('gangsters-dilemma', { bribe: 4 });
    const plan = await planOf('gangsters-dilemma', { games: 1, bots: ['expert'], edition });
    expect(await pageOf(await resultOf(plan, emptyLabTally()))).toContain(
      'trained on the original',
    );
  });
});

test("a table's options are told in the game's own words", async () => {
  const setup = { players: 2, options: { columnsToWin: 4, variant: 'jump' } };
  const result = { game: 'cant-stop', setup, games: 9, seed: '1', bots: ['normal'] };
  expect(circumstances(result, await wordsFor(result, 'en'))).toMatch(/: 4 columns and Jump\.$/);
});
