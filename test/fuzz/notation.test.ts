import fc from 'fast-check';
import { describe, expect } from 'vitest';
import { InputError } from '../../src/engine/input-error.ts';
import { canonicalEntry, Match, parseEntry } from '../../src/engine/match.ts';
import { normalise } from '../../src/engine/names.ts';
import { defaultOptions, readSetup } from '../../src/engine/setup.ts';
import { GAMES } from '../../src/games/list.ts';
import { damagedText, ODD_NAMES } from './damage.ts';
import { fuzz } from './fuzz.ts';
import { playOn } from './play-on.ts';

describe.each(GAMES)('$game.id', (box) => {
  const { game } = box;
  const setup = readSetup(game, { players: game.playerCounts(defaultOptions(game))[1] });
  const entries = playOn(box, setup, { steps: 400 });
  const match = Match.start(game, setup);
  const positions = entries.map((entry) => [match.clone(), match.play(entry)][0]);

  for (const kind of ['moves', 'outcomes']) {
    const notation = game[kind];
    const texts = entries
      .map(parseEntry)
      .filter(({ seat }) => (seat === null) === (kind === 'outcomes'))
      .map(({ text }) => text);
    const valid = fc.constantFrom(...new Set(texts));
    const word = fc.oneof(
      fc.constantFrom(...new Set(texts.flatMap((text) => text.split(' ')))),
      fc.constantFrom(...ODD_NAMES, '+0', '-0', '-1', '00', '07', '99'),
    );
    const sentence = fc
      .tuple(valid, fc.nat(4), fc.array(word, { maxLength: 3 }))
      .map(([text, kept, words]) => [...text.split(' ').slice(0, kept), ...words].join(' '));

    fuzz(`${game.id} ${kind}`, fc.oneof(damagedText(valid), sentence, fc.string()), {
      times: 5,
      read(text) {
        const value = notation.parse(normalise(text));
        if (value === undefined) throw new InputError('no-match', 'It is not in the notation.');
        return value;
      },
      use(value) {
        const text = notation.format(value);
        expect(normalise(text)).toBe(text);
        expect(notation.parse(text)).toEqual(value);
      },
    });
  }

  const entryInPlace = fc.nat(entries.length - 1).chain((index) => {
    const others = fc.constantFrom(...entries);
    const entry = fc.oneof(damagedText(fc.constant(entries[index])), others);
    return fc.record({ index: fc.constant(index), entry });
  });

  fuzz(`${game.id} entries in a game`, entryInPlace, {
    times: 3,
    read({ index, entry }) {
      const played = positions[index].clone();
      try {
        played.play(entry);
        return played;
      } catch (error) {
        expect(JSON.stringify(played.state)).toBe(JSON.stringify(positions[index].state));
        throw error;
      }
    },
    use(played, { index, entry }) {
      const again = positions[index].clone();
      again.play(canonicalEntry(game, entry));
      expect(JSON.stringify(again.state)).toBe(JSON.stringify(played.state));
    },
  });
});
