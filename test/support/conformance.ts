// What every game must do, checked on seeded random games.
import { expect } from 'vitest';
import { seatsOf, type Game, type Options, type Setup } from '../../src/engine/game.ts';
import { formatEntry, Match } from '../../src/engine/match.ts';
import { normalise } from '../../src/engine/names.ts';
import { pick, shuffled } from '../../src/engine/random.ts';
import { seededRandom } from '../../src/engine/seeded-random.ts';

const MAX_STEPS = 20_000;

const bytes = (value) => JSON.stringify(value);
const same = (rule, a, b) => a === b || expect(a, rule).toBe(b);

/** Every combination of options, at every table size that it allows. */
export function everySetup(game: Game): Setup[] {
  const combinations = Object.entries(game.options).reduce<Options[]>(
    (partial, [name, values]) =>
      partial.flatMap((options) => values.map((value) => ({ ...options, [name]: value }))),
    [{}],
  );
  return combinations.flatMap((options) =>
    game.playerCounts(options).map((players) => ({ players, options, rules: game.rules })),
  );
}

/** Plays one game, and throws at the first promise of the contract that it breaks. */
export function checkConformance(game: Game, setup: Setup, seed: string) {
  const random = seededRandom(seed);
  const viewers = [null, ...seatsOf(setup.players)];
  const state = game.setup(setup);
  const entries: string[] = [];

  for (let next = game.next(state); next.type !== 'over'; next = game.next(state)) {
    if (entries.length > MAX_STEPS) throw new Error('the game ends');
    checkQuestions(game, state, viewers);
    checkSamples(game, state, viewers, random);

    if (next.type === 'chance') {
      const outcome = pick(next.bag, random);
      entries.push(checkNotation(game.outcomes, outcome));
      checkStep(game, state, viewers, (copy, events) => game.resolve(copy, outcome, events));
    } else {
      const moves = next.seats.map((seat) => ({
        seat,
        move: pick(game.legal(state, seat), random),
      }));
      const { seat, move } = pick(moves, random);
      if (moves.length > 1) {
        checkCommuting(game, state, moves, random);
        checkChoiceIsSecret(game, state, seat, viewers);
      }
      entries.push(formatEntry(seat, checkNotation(game.moves, move)));
      checkStep(game, state, viewers, (copy, events) => game.act(copy, seat, move, events));
    }
  }

  checkQuestions(game, state, viewers);
  const replay = Match.start(game, setup);
  for (const entry of entries) replay.play(entry);
  same('the record replays', bytes(replay.state), bytes(state));
  return entries;
}

function checkQuestions(game, state, viewers) {
  const asked = new Match(game, state).asked();
  for (const seat of viewers.slice(1)) {
    const legal = game.legal(state, seat).map(game.moves.format);
    same('just the seats that are asked have moves', legal.length > 0, asked.includes(seat));
    same('no move is listed twice', new Set(legal).size, legal.length);
  }
}

function checkNotation(notation, value) {
  const text = notation.format(value);
  same('notation is lower case with single spaces', normalise(text), text);
  same('notation reads back', bytes(notation.parse(text)), bytes(value));
  return text;
}

/** Takes the step on the state, on a clone and on a copy through JSON. */
function checkStep(game, state, viewers, step) {
  const before = bytes(state);
  const views = viewers.map((viewer) => game.view(state, viewer));
  const viewsBefore = bytes(views);
  if (game.hidesNothing) same('all see the same', bytes(views), bytes(views.map(() => views[0])));
  const outcomeOn = (copy) => {
    const events = [];
    step(copy, events);
    return bytes([copy, events]);
  };

  const onClone = outcomeOn(game.clone(state));
  same('a clone shares nothing that changes', bytes(state), before);
  same('JSON restores the state', outcomeOn(JSON.parse(before)), onClone);
  same('a clone goes on like the original', outcomeOn(state), onClone);
  same('a view shares nothing that changes', bytes(views), viewsBefore);
}

/** All that a viewer is told of a position. */
function shownTo(game, state, viewer) {
  const match = new Match(game, state);
  const legal = viewer === null ? [] : match.legal(viewer);
  return bytes([match.view(viewer), match.next().type, match.asked(), legal]);
}

/** A sampled world differs from the true one only in what is secret from the viewer. */
function checkSamples(game, state, viewers, random) {
  for (const viewer of viewers) {
    const world = game.sample(JSON.parse(bytes(game.view(state, viewer))), random);
    same(
      'a sampled world looks the same',
      shownTo(game, world, viewer),
      shownTo(game, state, viewer),
    );
  }
}

function checkCommuting(game, state, moves, random) {
  const afterAll = (order) => {
    const copy = game.clone(state);
    for (const { seat, move } of order) game.act(copy, seat, move, []);
    return bytes(copy);
  };
  same('simultaneous moves commute', afterAll(shuffled(moves, random)), afterAll(moves));
  same('simultaneous moves commute', afterAll(moves.toReversed()), afterAll(moves));
}

/** While others have yet to choose, nothing may tell them which move a seat made. */
function checkChoiceIsSecret(game, state, seat, viewers) {
  for (const viewer of viewers.filter((other) => other !== seat)) {
    const [first, ...rest] = game.legal(state, seat).map((move) => {
      const [copy, events] = [game.clone(state), []];
      game.act(copy, seat, move, events);
      return shownTo(game, copy, viewer) + bytes(events.map((event) => game.seen(event, viewer)));
    });
    for (const other of rest) same('a simultaneous choice stays secret', other, first);
  }
}
