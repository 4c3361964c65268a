import { describe, expect, test } from 'vitest';
import { pick } from '../../src/engine/random.ts';
import { seededRandom } from '../../src/engine/seeded-random.ts';
import { normal } from '../../src/games/team-race/bots/normal.ts';
import { deckOf } from '../../src/games/team-race/cards.ts';
import { editions } from '../../src/games/team-race/edition/editions.ts';
import { ORIGINAL } from '../../src/games/team-race/edition/original.ts';
import { teamRace } from '../../src/games/team-race/rules.ts';
import { featuring, fitted, resized } from '../../src/games/team-race/sandbox/fit.ts';
import { fit, READY_MADE, readyMade } from '../../src/games/team-race/sandbox/ready-made.ts';
import * as sandbox from '../../src/games/team-race/sandbox/situation.ts';
import { Trial } from '../../src/web/sandbox/trial.ts';

const editionWith = (settings) => editions.read(editions.apply(ORIGINAL, settings));

const CHAIN = readyMade(ORIGINAL, 'chain');

const duel = (racer, more) =>
  fitted(ORIGINAL, {
    racers: [{ character: 'core-1', ...racer }, { character: 'core-4' }],
    ...more,
  });

function trialOf(situation, edition = ORIGINAL, random = seededRandom(1)) {
  const parts = { game: teamRace, sandbox, bot: normal, random };
  return new Trial(parts, situation, sandbox.open(edition, situation));
}

const squaresIn = ({ position }) => position.view.racers.map(({ square }) => square);
const facesIn = ({ events }) => events.flatMap(({ face }) => face ?? []);
const castOf = ({ racers }) => racers.map(({ character }) => character);

describe('a situation', () => {
  test('takes its hands out of the deck, and begins the turn that it names', () => {
    const { state, events } = sandbox.open(ORIGINAL, CHAIN);
    const everyCard = [...state.deck, ...state.racers.flatMap(({ hand }) => hand)];
    expect(everyCard.toSorted()).toEqual(deckOf(ORIGINAL.deck).toSorted());
    expect(events).toEqual([{ type: 'turn', seat: 3, turn: 1 }]);
    expect(teamRace.next(state)).toEqual({ type: 'decide', seats: [3] });
  });

  test('gets spare copies of a card that the deck has too few of', () => {
    const situation = duel({ hand: ['setback-4', 'setback-4', 'setback-4'] });
    const { state } = sandbox.open(ORIGINAL, situation);
    expect(state.deck).not.toContain('setback-4');
    expect(state.deck).toHaveLength(deckOf(ORIGINAL.deck).length - 1);
    const imagined = teamRace.sample(teamRace.view(state, 2), () => 0);
    expect(imagined.deck).toHaveLength(state.deck.length);
  });

  test('can have a piece on its way home', () => {
    const trial = trialOf(duel({ character: 'fun-2', square: 3, isHomeward: true }, { dice: [2] }));
    trial.play(1, 'roll');
    expect(trial.position).toMatchObject({ over: true, winners: [1] });
  });

  test('swaps two seats that want one character', () => {
    const swapped = sandbox.withCharacter(CHAIN, 1, 'control-2');
    expect(castOf(swapped)).toEqual(castOf(CHAIN).with(0, 'control-2').with(5, 'core-2'));
  });

  test('keeps its racers in their teams at another table', () => {
    const larger = resized(ORIGINAL, CHAIN, 3, 2);
    expect(castOf(larger)).toEqual([
      'core-2',
      'core-4',
      'core-1',
      'support-5',
      'support-2',
      'support-1',
    ]);
    expect(larger.first).toBe(4);
  });
});

describe('what was kept', () => {
  test('comes back as it was', () => {
    const kept = JSON.parse(JSON.stringify(CHAIN));
    expect(fit(ORIGINAL, kept)).toEqual({ situation: CHAIN, isAltered: false });
  });

  test('is fitted to a draft that has changed', () => {
    const draft = editionWith({
      track: { length: 60 },
      handLimit: 2,
      deck: { 'advance+3': 0 },
      characters: { 'support-5': { in: false } },
    });
    const { situation, isAltered } = fit(draft, CHAIN);
    expect(isAltered).toBe(true);
    expect(situation.racers[0].square).toBe(59);
    expect(situation.racers[2]).toMatchObject({
      character: 'support-1',
      square: 52,
      hand: ['setback-2', 'everyone+2'],
    });
  });

  test('loses seats if the draft has too few characters', () => {
    const characters = Object.fromEntries(Object.entries(ORIGINAL.characters).slice(0, 3));
    const { situation } = fit({ ...ORIGINAL, characters }, resized(ORIGINAL, CHAIN, 4, 3));
    expect(castOf(situation).toSorted()).toEqual(['core-1', 'core-2', 'core-3']);
  });

  test.each([
    undefined,
    'text',
    { racers: 7 },
    {
      racers: [null, 3, { character: '__proto__', square: 1e9, hand: ['constructor'] }],
      dice: [9],
    },
  ])('can be played even if it is %j', (kept) => {
    expect(trialOf(fit(ORIGINAL, kept).situation).position.prompts).toHaveLength(1);
  });
});

describe('a trial', () => {
  test('plays the chain that the sandbox opens on, and asks only those with a choice', () => {
    const trial = trialOf(CHAIN);
    trial.play(3, 'play setback-2 on 2');
    expect(trial.position.waitingFor).toEqual([4]);
    trial.play(4, 'pass');
    expect(squaresIn(trial)[1]).toBe(83);
    expect(trial.position.prompts[0].legal).toContain('use control-5a on 2');
  });

  test('rolls the dice that were set, and then leaves them to chance', () => {
    const trial = trialOf(duel({ square: 10, double: true }, { dice: [6, 5] }), ORIGINAL, () => 0);
    trial.play(1, 'roll');
    expect(facesIn(trial)).toEqual([6, 5, 1]);
  });

  test('takes back a move with its dice and its log', () => {
    const trial = trialOf(duel({ square: 10 }, { dice: [2, 4] }));
    const before = { view: trial.position.view, events: trial.events, dice: [2, 4] };
    trial.play(1, 'roll');
    expect([squaresIn(trial), trial.dice]).toEqual([[12, 1], [4]]);
    trial.undo();
    expect({ view: trial.position.view, events: trial.events, dice: trial.dice }).toEqual(before);
    expect(trial.canUndo).toBe(false);
  });

  test('skips a Clumsy turn, and refuses a move that is not legal', () => {
    const trial = trialOf(duel({ clumsy: true }));
    expect(trial.position.waitingFor).toEqual([2]);
    expect(trial.play(1, 'roll')).toEqual([]);
    expect(trial.canUndo).toBe(false);
  });

  test.each(READY_MADE)('of %s ends among bots in a small edition, asking one seat', (name) => {
    const edition = editionWith({ track: { length: 30 }, exactFinish: true, shiftsResolve: true });
    const situation = { ...readyMade(edition, name), withBots: true };
    const random = seededRandom(2);
    const trial = trialOf(situation, edition, random);
    while (!trial.position.over) {
      const [{ seat, legal }] = trial.position.prompts;
      expect(seat).toBe(situation.first);
      trial.play(seat, pick(legal, random));
    }
    expect(trial.position.winners.length).toBeGreaterThan(1);
  });
});

test('a character from the workshop takes the seat that is to play, if the edition has it', () => {
  const edition = editionWith({ characters: { turbo: { role: 'core', abilities: ['core-2a'] } } });
  const cast = castOf(CHAIN).with(CHAIN.first - 1, 'turbo');
  expect(castOf(featuring(edition, CHAIN, 'turbo'))).toEqual(cast);
  expect(featuring(ORIGINAL, CHAIN, 'turbo')).toEqual(CHAIN);
});
