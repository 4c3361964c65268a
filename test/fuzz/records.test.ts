import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect } from 'vitest';
import { seatsOf } from '../../src/engine/game.ts';
import { MAX_RECORD_BYTES, readRecord } from '../../src/engine/read-record.ts';
import { findGame } from '../../src/games/list.ts';
import { damagedBytes, damagedText, damagedValue, floodedText } from './damage.ts';
import { fuzz, IS_LONG_RUN } from './fuzz.ts';
import { playOn } from './play-on.ts';

const read = (file) => readRecord(Buffer.from(file), findGame);

/** The start of each game with a proof, with and without every field that may be left out. */
const RECORDS = readdirSync('test/fixtures')
  .filter((name) => name.startsWith('proof-'))
  .flatMap((name) => {
    const { box, record } = read(readFileSync(`test/fixtures/${name}`));
    const { format, game, players } = record;
    const moves = record.moves.slice(0, 30);
    const full = {
      ...record,
      moves,
      names: seatsOf(players).map((seat) => `Player ${seat}`),
      edition: record.edition ?? box.editions.original,
      hints: [moves.findIndex((entry) => entry.includes(':'))],
    };
    return [full, { format, game, players, options: record.options, moves }];
  });

const records = fc.constantFrom(...RECORDS);
const files = records.map((record) => JSON.stringify(record, null, 1));

function use({ box, record, proven }) {
  expect(read(JSON.stringify(record))).toEqual({ box, record, proven });
  playOn(box, record, { past: record.moves, steps: 20 });
}

fuzz('records with damaged fields', damagedValue(records).map(JSON.stringify), {
  read,
  use,
  times: 4,
});
fuzz('records with damaged text', damagedText(files), { read, use, times: 2 });
fuzz('records with damaged bytes', damagedBytes(files), { read, use, isMostlyRefused: true });
fuzz('flooded records', floodedText(files, IS_LONG_RUN ? MAX_RECORD_BYTES / 2 : 5000), {
  read,
  use,
  times: 0.1,
  isMostlyRefused: true,
});
