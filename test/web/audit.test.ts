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
const seen = { table: id, hash: table.dice.hash, drawsOrder: true, randomness: OWN };
const withProof = (change) => ({
  ...recording,
  record: { ...record, proof: change && { ...record.proof, ...change } },
});
const withSeats = (change) => ({
  ...recording,
  seats: table.seats.map((seat) => ({ ...seat, ...change(seat) })),
});
const withMoves = (moves, playable = moves) => ({
  ...recording,
  record: { ...record, moves },
  playable: { ...record, moves: playable },
});
const roll = watched.events.findIndex(({ type }) => type === 'roll');
const otherRoll = { ...watched.events[roll], face: (watched.events[roll].face % 6) + 1 };
const otherDice = { ...watched, events: watched.events.with(roll, otherRoll) };

// prettier-ignore
test.each([
  ['an honest game', [recording, seen, watched], 'holds', 'proven sameHash ownAdded'],
  ['a visitor', [withSeats(() => ({ you: false }))], 'holds', 'proven unseenHash'],
  ['a late arrival', [recording, { ...seen, randomness: undefined }], 'holds', 'proven sameHashLate'],
  ['randomness left out', [recording, { ...seen, randomness: OTHER }], 'unsure', 'proven sameHash ownMissing'],
  ['another hash', [recording, { ...seen, hash: OTHER }], 'fails', 'otherHash proven ownAdded'],
  ['another secret', [withProof({ secret: OTHER }), seen], 'fails', 'wrongSecret sameHash ownAdded'],
  ['a proof that skips the game', [withProof({ from: 9999 })], 'fails', 'wrongSecret unseenHash fromPosition'],
  ['an order that was not drawn', [withProof({ order: undefined }), seen], 'fails', 'wrongOrder proven sameHash ownAdded'],
  ['an order that was not used', [withSeats(({ pawn }) => ({ pawn: 1 - pawn })), seen], 'fails', 'wrongOrder proven sameHash ownAdded'],
  ['an illegal entry', [withMoves([...record.moves, '1: roll'], record.moves), seen], 'fails', 'illegalEntry sameHash ownAdded'],
  ['a proof withheld', [withProof(undefined), seen], 'fails', 'proofWithheld'],
  ['a game from before proofs', [withProof(undefined)], 'none', 'noProof'],
  ['a record with no dice', [withMoves([]), seen], 'none', 'nothingProven sameHash ownAdded'],
  ['a bot with randomness', [withSeats(({ bot }) => ({ bot: !bot })), seen], 'fails', 'botAdded proven sameHash'],
  ['other dice on screen', [recording, seen, otherDice], 'fails', 'otherGame proven sameHash ownAdded'],
])('%s', (_, given, verdict, keys) => {
  const result = audit(...given);
  const found = result.findings.map(({ key }) => key.replace('findings.', '')).join(' ');
  expect([result.verdict, found]).toEqual([verdict, keys]);
});
