import fc from 'fast-check';
import { afterAll, describe, expect } from 'vitest';
import { stringify } from 'yaml';
import { shippedWith } from '../../src/engine/editions/editions.ts';
import { MAX_EDITION_BYTES } from '../../src/engine/editions/limits.ts';
import { readEditionFile } from '../../src/engine/editions/read-file.ts';
import { writeEditionFile } from '../../src/engine/editions/write-file.ts';
import { GAMES } from '../../src/games/list.ts';
import { everySetup } from '../support/conformance.ts';
import { damagedBytes, damagedText, damagedValue, floodedText } from './damage.ts';
import { fuzz, IS_LONG_RUN } from './fuzz.ts';
import { patchesOf, rareYamlOf } from './patches.ts';
import { playOn } from './play-on.ts';

describe.each(GAMES.filter((box) => box.editions))('$game.id', (box) => {
  const { game, editions } = box;
  const shipped = Object.values(shippedWith(editions));
  const untouched = JSON.stringify(shipped);
  afterAll(() => expect(JSON.stringify(shipped)).toBe(untouched));

  const read = (file) => readEditionFile(Buffer.from(file), editions);
  const setups = everySetup(game);

  function use(edition, input) {
    expect(editions.read(JSON.parse(JSON.stringify(edition)))).toEqual(edition);
    const writing = { say: ({ key }) => key, onlyChanges: true };
    expect(read(writeEditionFile(edition, editions, writing))).toEqual(edition);
    editions.differences(edition);

    const seed = fc.hash(fc.stringify(input));
    const setup = { ...setups[seed % setups.length], edition };
    if (!game.lacks?.(setup)) playOn(box, setup, { steps: 120, seed });
  }

  const patches = patchesOf(editions);
  const asFiles = (values) =>
    fc.oneof(
      values.map((value) => stringify(value)),
      values.map((value) => JSON.stringify(value, null, 1)),
    );
  const files = asFiles(patches);
  const wholes = damagedValue(fc.constantFrom(...shipped));

  fuzz(`${game.id} patches`, files, { read, use });
  fuzz(
    `${game.id} damaged patches`,
    fc.oneof(
      damagedText(files),
      damagedText(files),
      asFiles(damagedValue(patches)),
      damagedBytes(files),
    ),
    { read, use, times: 2 },
  );
  fuzz(`${game.id} rare YAML`, rareYamlOf(editions), {
    read,
    use,
    times: 2,
    isMostlyRefused: true,
  });
  const floods = floodedText(files, IS_LONG_RUN ? MAX_EDITION_BYTES - 5000 : 5000);
  fuzz(`${game.id} flooded patches`, floods, { read, use, times: 0.1, isMostlyRefused: true });
  // As the API and a record bring them.
  fuzz(`${game.id} damaged whole editions`, wholes, { read: editions.read, use });
});
