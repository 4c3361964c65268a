import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../src/engine/language.ts';
import { findGame } from '../../src/games/list.ts';
import { PRINTABLE } from '../../src/games/print-sets.ts';
import { ORIGINAL } from '../../src/games/team-race/edition/original.ts';
import { fingerprintOf } from '../../src/paper/fingerprint.ts';
import { CROWDED_RACE, GREEDY_BOSS, TALL_MOUNTAIN } from './extremes.ts';
import { proof } from './proofs.ts';

const SIZES = { a4: [595.28, 841.89], letter: [612, 792] };
const MARGIN = 18;
const SLACK = 0.05;
const CARDS = { 'cant-stop': 0, 'gangsters-dilemma': 7 * 9 + 21 + 2, 'team-race': 21 + 60 };

const isInside = ({ x, y, width, height }, outer, margin) =>
  Math.min(x, y, outer.width - x - width, outer.height - y - height) >= margin - SLACK;

const overlap = (a, b) =>
  Math.min(a.x + a.width - b.x, b.x + b.width - a.x, a.y + a.height - b.y, b.y + b.height - a.y) >
  0.5;

const cardsIn = ({ pages }) => pages.flatMap((page) => page.cards);

function expectSound(set, paper) {
  // Glyph 0 is the box that a font draws for a character that it lacks.
  expect(set.glyphs.length).toBeGreaterThan(500);
  expect(set.glyphs).not.toContain('0000');
  expect(set.fonts.filter((font) => !/\/BaseFont \/[A-Z]{6}\+/.test(font))).toEqual([]);
  expect(set.fonts.filter((font) => /Type0/.test(font) && !/ToUnicode/.test(font))).toEqual([]);
  expect(set.descriptors.length).toBeGreaterThan(2);
  expect(set.descriptors.filter((font) => !font.includes('/FontFile'))).toEqual([]);
  expect(set.warnings).toEqual([]);

  for (const surface of set.surfaces) {
    const { runs, isPage } = surface;
    expect(runs.filter((run) => !isInside(run, surface, isPage ? MARGIN : 2))).toEqual([]);
    expect(
      runs.filter((run, at) => runs.slice(0, at).some((other) => overlap(run, other))),
    ).toEqual([]);
    expect(runs.filter((run) => run.size < 5)).toEqual([]);
  }
  for (const page of set.pages) {
    expect([page.width, page.height].sort((a, b) => a - b)).toEqual(SIZES[paper]);
    for (const card of page.cards) {
      expect(Math.min(card.width, card.height)).toBeCloseTo(2.5 * 72, 2);
      expect(Math.max(card.width, card.height)).toBeCloseTo(3.5 * 72, 2);
      // Its cut marks must be in the printer's reach too.
      expect(isInside(card, page, MARGIN + 9)).toBe(true);
    }
  }
}

describe.each(PRINTABLE)('%s', (game) => {
  test.each(LANGUAGES)('prints soundly in %s, with its stamp on every page', async (language) => {
    const paper = ['nb', 'zh-Hans'].includes(language) ? 'letter' : 'a4';
    // The command's test draws all of Gangster's Dilemma's art, and the route's all of Can't Stop's.
    const art = game === 'team-race' && language === 'zh-Hant' ? 'whole' : 'lettering';
    const set = await proof(game, { language, paper, art });
    expectSound(set, paper);
    expect(cardsIn(set)).toHaveLength(CARDS[game]);
    // A key that has no text, or a gap that nothing filled.
    expect(set.text).not.toMatch(/[a-z]\.[a-z]{2}|{{|undefined|NaN/);

    const fingerprint = fingerprintOf(findGame(game).editions.original);
    const isStamped = ({ isPage, runs }) =>
      isPage && runs.some(({ text }) => text.includes(fingerprint));
    expect(set.surfaces.filter(isStamped)).toHaveLength(set.pages.length);

    const { runs } = set.surfaces.filter(({ isPage }) => isPage)[1];
    const beginsLine = (run, at) => Math.abs(run.y - runs[at - 1]?.y) > 1;
    expect(
      runs.filter((run, at) => beginsLine(run, at) && /^[，。、；：）」]/.test(run.text)),
    ).toEqual([]);
    if (language !== 'en') return;
    expect(set.text).toContain('not affiliated');
    expect(set.text).not.toMatch(/\b(tap|touch (a|any)|click|press|standing answers)\b/i);
  });
});

test('the tallest columns get a third page, and the rules say what differs', async () => {
  const set = await proof('cant-stop', {
    edition: TALL_MOUNTAIN,
    paper: 'letter',
    art: 'lettering',
  });
  expectSound(set, 'letter');
  expect(set.pages.filter(({ width, height }) => width > height)).toHaveLength(3);
  expect(set.text).toContain('Column 2 has 20 spaces, not 3.');
});

test('the largest demand fits its card, and a name in any script stays text', async () => {
  const set = await proof('gangsters-dilemma', {
    edition: GREEDY_BOSS,
    language: 'nb',
    saveInk: true,
  });
  expectSound(set, 'a4');
  expect(cardsIn(set)).toHaveLength(7 * 9 + 4 + 2);
  expect(set.text.replaceAll(' ', '')).toContain(GREEDY_BOSS.name.replaceAll(' ', ''));
  expect(set.text).toContain('Betal politiet $20');
});

test('a character with every ability goes on over more cards, and loses none', async () => {
  const set = await proof('team-race', { edition: CROWDED_RACE, paper: 'letter' });
  expectSound(set, 'letter');
  const { abilities } = await findGame('team-race').catalogue('en');
  const onCards = set.surfaces.filter(({ width }) => width === 180).flatMap(({ runs }) => runs);
  const words = onCards.map(({ text }) => text.trim()).join(' ');
  expect(Object.values(abilities).filter(({ title }) => !words.includes(title))).toEqual([]);
  const parts = Number(/ 1\/(\d+)/.exec(words)[1]);
  expect(parts).toBeGreaterThan(1);
  expect(cardsIn(set)).toHaveLength(parts + 2 + 10);
  expect(words).toContain('Move any one player +99.');
});

test.each(['a4', 'letter'])(
  'on %s, each back lies behind its front, the same way up',
  async (paper) => {
    const characters = { a: CROWDED_RACE.characters.blank, b: CROWDED_RACE.characters.blank };
    const edition = { ...ORIGINAL, deck: CROWDED_RACE.deck, characters };
    const { pages } = await proof('team-race', { edition, paper, backs: true });
    const sheets = pages.filter(({ cards }) => cards.length > 0);
    expect(sheets).toHaveLength(4);
    for (const [fronts, backs] of [sheets.slice(0, 2), sheets.slice(2)]) {
      const behind = fronts.cards.map(({ x, y, width, top: [across, up] }) => ({
        x: expect.closeTo(fronts.width - x - width),
        y: expect.closeTo(y),
        top: [0 - across, up],
      }));
      expect(backs.cards).toMatchObject(behind);
    }
    // Nothing on the back tells one card of the deck from another.
    const deck = [...sheets[1].cards.slice(2), ...sheets[3].cards];
    expect(new Set(deck.map(({ form }) => form)).size).toBe(1);
  },
);

test('a character that no font has gets a stand-in, and the cover says so', async () => {
  const dragon = { ...CROWDED_RACE.characters.dragon, name: 'Go 🇳🇴' };
  const characters = {
    blank: CROWDED_RACE.characters.blank,
    constructor: { ...dragon, role: 'core' },
  };
  const edition = { ...ORIGINAL, name: 'Party 🎉', deck: {}, characters };
  const set = await proof('team-race', { edition });
  expectSound(set, 'a4');
  expect(set.missing).toEqual(['🎉', '🇳🇴']);
  const text = set.text.replace(/ +/g, ' ');
  for (const words of ['Party [?]', 'Go [?]', '[?] stands for', fingerprintOf(edition)]) {
    expect(text).toContain(words);
  }
});

test('a fingerprint follows the numbers, and neither the name nor the order of fields', () => {
  const { heights, ...rest } = TALL_MOUNTAIN;
  const same = fingerprintOf({ heights, ...rest, name: 'Another' });
  expect(same).toBe(fingerprintOf(TALL_MOUNTAIN));
  expect(fingerprintOf({ ...rest, heights: { ...heights, 7: 2 } })).not.toBe(same);
});
