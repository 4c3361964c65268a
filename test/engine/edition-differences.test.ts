import { createInstance } from 'i18next';
import { describe, expect, test } from 'vitest';
import { EditionError } from '../../src/engine/editions/edition-error.ts';
import { isGroup } from '../../src/engine/editions/merge.ts';
import { isSame } from '../../src/engine/editions/same.ts';
import { titleOf } from '../../src/engine/editions/title.ts';
import { LANGUAGES, say } from '../../src/engine/language.ts';
import { pick } from '../../src/engine/random.ts';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import { findGame, GAMES } from '../../src/games/list.ts';
import { GAP } from '../team-race/english.ts';

async function speakerOf(box, lng = 'en') {
  const translation = { ...(await box.catalogue(lng)), ...(await box.editions.catalogue(lng)) };
  const t = await createInstance().init({
    lng,
    resources: { [lng]: { translation } },
    interpolation: { escapeValue: false },
    parseMissingKeyHandler: (key) => `{{${key}}}`,
  });
  return (phrase) => say(t, phrase);
}

const edit = (editions, settings, base = editions.original) =>
  editions.read(editions.apply(base, settings));

async function said(game, settings) {
  const box = findGame(game);
  return box.editions.differences(edit(box.editions, settings)).map(await speakerOf(box));
}

test('Team Race says what differs in a player’s words', async () => {
  const lines = await said('team-race', {
    handLimit: 7,
    exactFinish: true,
    track: { marks: { 2: 2, 3: 0, 7: 2 }, shifts: { 4: -1 } },
    deck: { 'advance+1': 2, 'advance+9': 1, clumsy: 0 },
    characters: {
      'core-2': { abilities: { 'core-2a': { self: 5 }, 'core-2b': false } },
      'fun-1': { in: false },
      'fun-2': { in: false },
      constructor: { name: 'log.opening', role: 'core', abilities: ['core-5a'] },
    },
  });
  expect(lines).toEqual([
    'Hands hold 7 cards, not 5.',
    'The finish must be hit exactly: go too far, and you bounce back.',
    'Square 3 has no question mark.',
    'Squares 2 and 7 have 2 question marks.',
    'Square 4 has a shift of −1.',
    'The deck has 2 × Advance +1 (not 6).',
    'New in the deck: 1 × Advance +9.',
    'Left out of the deck: Clumsy.',
    'Left out: Seven and Homer.',
    'New: log.opening, a Core character with Slipstream.',
    'log.opening · Slipstream: If you start your turn with another player in your row, move +3 without resolving.',
    'Dash · Sprint: When you roll 6: after resolving, move +5 without resolving.',
    'Dash loses Travel Light.',
  ]);
});

test('many squares are summed up, and like changes share a line', async () => {
  expect(await said('team-race', { track: { clear: true, shifts: { 9: 9 } } })).toEqual([
    'The question marks differ on 40 squares: 0 in all (before: 55).',
    'The shifts differ on 21 squares: 1 forward and 0 back in all.',
  ]);
  expect(await said('cant-stop', { heights: { 2: 1, 7: 9, 12: 1 } })).toEqual([
    'Columns 2 and 12 have 1 space, not 3.',
    'Column 7 has 9 spaces, not 13.',
  ]);
  const demands = { '2art': { points: 8 }, '2gin': { points: 8 }, '3gin': { in: false } };
  expect(await said('gangsters-dilemma', { bribe: 1, demands })).toEqual([
    'A bribe costs $1, not $3.',
    'Worth 8 points, not 7: 2 art + $3 and 2 gin + $3.',
    'The Boss no longer demands 3 gin + $4 (10 points).',
  ]);
});

/** What a file may say that `spell` has no field for. */
const ADDITIONS = {
  'cant-stop': [],
  'gangsters-dilemma': [{ demands: { party: { points: 1, cash: 1 } } }],
  'team-race': [
    { deck: { 'setback-9': 1 } },
    { track: { marks: { 2: 1 } } },
    { track: { shifts: { 2: 1 } } },
    { characters: { blank: { role: 'fun' } } },
    ...[{ name: 'Bolt' }, { look: 'fun-1' }, { abilities: { 'fun-3b': true } }].map((change) => ({
      characters: { 'core-2': change },
    })),
  ],
};

function otherValues(value) {
  if (typeof value === 'number') return [value + 1, value - 1];
  if (typeof value === 'boolean') return [!value];
  if (typeof value === 'string') return ['core', 'support'];
  if (Array.isArray(value)) return [value.with(0, value[0] + 1), value.with(0, value[0] - 1)];
  return Object.entries(value).flatMap(([name, inner]) =>
    otherValues(inner).map((other) => ({ [name]: other })),
  );
}

/** Every valid edition that one small change makes of this one. */
function neighboursOf(editions, edition) {
  const changes = [...otherValues(editions.spell(edition)), ...ADDITIONS[editions.game]];
  return changes.filter(isGroup).flatMap((settings) => {
    try {
      const changed = edit(editions, settings, edition);
      return isSame(changed, edition) ? [] : changed;
    } catch (error) {
      if (error instanceof EditionError) return [];
      throw error;
    }
  });
}

describe.each(GAMES.filter((box) => box.editions))('$game.id', (box) => {
  const { editions } = box;
  const { original, differences } = editions;

  test('no field differs without being mentioned, whatever else differs', async () => {
    const random = seededRandom('differences');
    const changes = otherValues(editions.spell(original));
    let base = original;
    while (differences(base).length < 4) {
      const changed = editions.apply(base, pick(changes, random));
      base = await Promise.resolve(changed)
        .then(editions.read)
        .catch(() => base);
    }
    const inEnglish = await speakerOf(box);
    const text = (edition) => differences(edition).map(inEnglish).join('\n');
    const [neighbours, before] = [neighboursOf(editions, base), text(base)];
    expect(neighbours.length).toBeGreaterThan(20);
    expect(differences(base, base)).toEqual([]);
    expect(neighbours.filter((edition) => text(edition) === before)).toEqual([]);

    const lines = neighbours.map((other) => [differences(other, base), differences(base, other)]);
    expect(lines.flat().filter((some) => some.length === 0)).toEqual([]);
    const kinds = new Map(lines.flat(2).map((line) => [line.key, line]));
    for (const language of LANGUAGES) {
      expect([...kinds.values()].map(await speakerOf(box, language)).join()).not.toMatch(GAP);
    }
  });

  test('our editions are known by their contents, and not by a name', async () => {
    const inEnglish = await speakerOf(box);
    const title = (edition) => inEnglish(titleOf(editions, edition));
    const custom = edit(editions, otherValues(editions.spell(original))[0]);
    expect(title(structuredClone(original))).toBe('Original edition');
    expect(title(custom)).toBe('Custom edition');
    expect(title({ ...custom, name: 'balanced' })).toBe('Custom edition: balanced');
    expect(title({ ...custom, name: 'original' })).toBe('Custom edition: original');
    for (const ours of Object.values(editions.shipped))
      expect(title(ours)).toMatch(/^\w+ edition$/);
    expect(Object.values(editions.shipped).map(title)).not.toContain('Custom edition');
  });
});
