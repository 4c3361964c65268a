import { expect, test } from 'vitest';
import { findGame } from '../../src/games/list.ts';
import { audit } from '../../src/web/dice/audit.ts';
import { ann, at, setUp, SILENT } from '../table/set-up.ts';

const [OWN, OTHER] = ['a', 'b'].map((digit) => digit.repeat(64));

const { tables } = await setUp();
const id = await tables.open(ann, { game: 'team-race', players: 2, bots: ['normal'] });
await tables.start(id, ann, OWN);
await at(tables, id).finish();
const [table, record] = [await tables.read(id, ann), await tables.record(id)];
const watched = { viewer: table.seats.findIndex(({ you }) => you) + 1 };
await tables.watch(id, { ...SILENT, guest: ann, table: (_, events) => (watched.events = events) });

const recording = {
  box: findGame('team-race'),
  record,
  playable: record,
  seats: table.seats,
  table,
};
const seen = { table: id, hash: table.dice.hash, from: 0, randomness: OWN };
const withProof = (proof) => ({ ...recording, record: { ...record, proof } });
const roll = watched.events.findIndex(({ type }) => type === 'roll');
const otherRoll = { ...watched.events[roll], face: (watched.events[roll].face % 6) + 1 };
const illegal = {
  ...recording,
  record: { ...record, moves: [...record.moves, '1: roll'] },
};
const swappedSeats = table.seats.toReversed();

test.each([
  ['an honest game', [recording, seen, watched], 'holds', 'proven sameHash ownAdded'],
  [
    'a visitor',
    [{ ...recording, seats: table.seats.map((seat) => ({ ...seat, you: false })) }],
    'holds',
    'proven unseenHash',
  ],
  [
    'a late arrival',
    [recording, { ...seen, randomness: undefined }],
    'holds',
    'proven sameHashLate ownMissing',
  ],
  [
    'randomness left out',
    [recording, { ...seen, randomness: OTHER }],
    'holds',
    'proven sameHash ownMissing',
  ],
  ['another hash', [recording, { ...seen, hash: OTHER }], 'fails', 'otherHash proven ownAdded'],
  [
    'another secret',
    [withProof({ ...record.proof, secret: OTHER }), seen],
    'fails',
    'wrongSecret sameHash ownAdded',
  ],
  [
    'a proof that skips the game',
    [withProof({ ...record.proof, from: 9999 }), seen],
    'fails',
    'otherStart nothingProven ownAdded fromPosition',
  ],
  ['an illegal entry', [illegal, seen], 'fails', 'illegalEntry sameHash ownAdded'],
  ['a proof withheld', [withProof(undefined), seen], 'fails', 'proofWithheld'],
  ['a game from before proofs', [withProof(undefined)], 'none', 'noProof'],
  [
    'a bot with randomness',
    [{ ...recording, seats: swappedSeats }, seen],
    'fails',
    'botAdded proven sameHash',
  ],
  [
    'other dice on screen',
    [recording, seen, { ...watched, events: watched.events.with(roll, otherRoll) }],
    'fails',
    'otherGame proven sameHash ownAdded',
  ],
])('%s', (_, given, verdict, keys) => {
  const result = audit(...given);
  const found = result.findings.map(({ key }) => key.replace('findings.', '')).join(' ');
  expect([result.verdict, found]).toEqual([verdict, keys]);
});
