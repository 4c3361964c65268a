import type { Seat } from '../../../engine/game.ts';
import type { Choice, Lesson, LessonStep, Opening } from '../../../ui/lesson.ts';
import { faceOf, type Card } from '../cards.ts';
import { ORIGINAL } from '../edition/original.ts';
import { abilityTitle, characterName } from '../phrases.ts';
import type { TeamRace } from '../types.ts';
import { catalogue } from './catalogue.ts';
import { Guide } from './Guide.tsx';

const CAST = ['core-2', 'core-6', 'support-5', 'support-3'] as const;
const [RIVAL, MATE] = [2, 3];

/** Roll or "Let it be". While a card is held it is Back, which is then the way to the roll. */
const LAST_BUTTON = '.tr-buttons > .button:last-of-type';
const GOLD_BUTTON = '.tr-buttons > .button-gold';
const held = (card: Card): string => `.tr-held:has([data-kind="${faceOf(card).kind}"])`;
const racer = (seat: Seat): string => `.tr-racer[data-anchor="seat-${seat}"]`;
const square = (number: number): string => `:nth-child(${number} of .tr-square)`;
const piece = (seat: Seat): string => `.tr-piece[data-seat="${seat}"]`;

const roll = (face: number, ...after: string[]): Choice => ({
  move: 'roll',
  touch: [LAST_BUTTON],
  then: [`die ${face}`, ...after],
});

const play = (card: Card, target: Seat, ...then: string[]): Choice => ({
  move: `play ${card} on ${target}`,
  touch: [held(card), racer(target)],
  then,
});

const rolls = (seat: Seat, face: number): string[] => [`${seat}: roll`, `die ${face}`];

/** The cast, and two cards for each seat. */
const dealt = (...hands: [Card, Card][]): string[] => [
  ...CAST.map((character, index) => `${index + 1}: pick ${character}`),
  ...hands.flat().map((card) => `card ${card}`),
];

const START: Opening<TeamRace> = {
  entries: dealt(
    ['advance+3', 'setback-2'],
    ['advance+1', 'setback-2'],
    ['advance+2', 'purify'],
    ['purify', 'double'],
  ),
};

const LATE_TURN = 73;

const HOME_STRAIGHT: Opening<TeamRace> = {
  entries: dealt(
    ['setback-2', 'purify'],
    ['purify', 'setback-1'],
    ['advance+2', 'stand-firm'],
    ['purify', 'setback-3'],
  ),
  events: [{ type: 'turn', seat: 1, turn: LATE_TURN }],
  arrange(race) {
    for (const [index, place] of [81, 99, 95, 70].entries()) race.racers[index]!.place = place;
    race.turn = LATE_TURN;
  },
};

const steps: LessonStep<TeamRace>[] = [
  {
    id: 'goal',
    from: START,
    look: `:nth-child(1 of .tr-team), ${square(100)}`,
    choices: [
      roll(
        2,
        'card stand-firm',
        ...['2: play advance+1 on 2', ...rolls(2, 6)],
        ...[...rolls(3, 4), 'card setback-1'],
        ...rolls(4, 1),
      ),
    ],
  },
  { id: 'squares', look: `${square(3)}, ${square(8)}`, choices: [play('advance+3', MATE)] },
  { id: 'rival', look: piece(RIVAL), choices: [play('setback-2', RIVAL, '2: pass')] },
  {
    id: 'ability',
    choices: [roll(6, 'card clumsy', '2: play setback-2 on 1')],
  },
  {
    id: 'attacked',
    look: piece(1),
    choices: [
      { move: 'play stand-firm', touch: [GOLD_BUTTON] },
      { move: 'pass', touch: [LAST_BUTTON], next: 'letBe' },
    ],
  },
  { id: 'stoodFirm', look: piece(1), next: 'late' },
  { id: 'letBe', look: piece(1) },

  {
    id: 'late',
    from: HOME_STRAIGHT,
    look: `${piece(RIVAL)}, ${square(97)}`,
    choices: [play('setback-2', RIVAL, '2: pass')],
  },
  {
    id: 'chain',
    look: square(87),
    choices: [
      roll(
        6,
        ...rolls(2, 2),
        ...['3: play advance+2 on 1', ...rolls(3, 3), 'card double'],
        // With no Stand Firm in hand, a table would pass for the learner too.
        ...['4: play setback-3 on 1', '1: pass'],
      ),
    ],
  },
  {
    id: 'optional',
    look: square(93),
    choices: [
      { move: 'use core-2b', touch: [GOLD_BUTTON], then: ['card advance+4', ...rolls(4, 4)] },
      {
        move: 'pass',
        touch: [LAST_BUTTON],
        then: ['card advance+4', 'card clumsy', ...rolls(4, 4)],
      },
    ],
  },
  { id: 'finish', look: piece(MATE), choices: [play('advance+4', MATE)] },
  { id: 'end' },
];

export const lesson: Lesson<TeamRace> = {
  // After a draft, no character card lies over the track.
  setup: { players: 4, rules: 1, options: { teams: 2, characters: 'draft', fun: false } },
  steps,
  catalogue,
  values: {
    you: characterName(ORIGINAL, CAST[0]),
    rival: characterName(ORIGINAL, CAST[1]),
    mate: characterName(ORIGINAL, CAST[2]),
    sprint: abilityTitle('core-2a'),
    travelLight: abilityTitle('core-2b'),
    strongArms: abilityTitle('support-5a'),
    advance: { key: 'cards.advance.name' },
    setback: { key: 'cards.setback.name' },
    standFirm: { key: 'cards.stand-firm.name' },
  },
  Guide,
  bots: ['easy', 'normal', 'easy'],
};
