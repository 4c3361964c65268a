import type { Choice, Lesson, LessonStep, Opening } from '../../../ui/lesson.ts';
import { ORIGINAL } from '../edition/original.ts';
import { lootOf } from '../goods.ts';
import { ANSWERS } from '../interrogation.ts';
import type { Answer, GangstersDilemma, Location } from '../types.ts';
import { catalogue } from './catalogue.ts';
import { Guide } from './Guide.tsx';

const CONFIRM = '.gd-confirm';
const DELIVER = '.gd-offer';
const FIRST_DEMAND = '.gd-demands li:first-child';
const keyed = (part: string, key: number): string => `${part}[aria-keyshortcuts="${key}"]`;
const place = (location: Location): string => keyed('.gd-place', location);

const visit = (location: Location, ...then: string[]): Choice => ({
  move: `visit ${location}`,
  touch: [place(location), CONFIRM],
  then,
});

/** The other suspect keeps silent whatever the learner says, so the choice is a fair one. */
const answer = (move: Answer): Choice => ({
  move,
  touch: [keyed('.gd-answer', ANSWERS.indexOf(move) + 1), CONFIRM],
  then: ['2: silent'],
  next: move,
});

const FIRST_DELIVERY: Choice = {
  move: 'deliver art-jewel-gin',
  touch: [DELIVER],
  then: ['demand 2art'],
  next: 'delivered',
};

/** Both rivals come for the jewel, and each sells the other out. */
const stakeOut = (other: Location): Choice => ({
  move: `patrol ${[3, other].sort().join(' ')}`,
  touch: [place(3), place(other), CONFIRM],
  then: ['2: visit 3', '3: visit 3', '2: talk', '3: talk'],
});

const FIRST_NIGHT: Opening<GangstersDilemma> = {
  entries: ['cop 2', 'demand art-jewel-gin', 'demand crate-art', 'demand 3crate'],
};

/** One demand would win for anyone, and nobody has a jewel for it. */
const LAST_NIGHTS: Opening<GangstersDilemma> = {
  entries: ['cop 3', 'demand crate-jewel-gin', 'demand 2art-2jewel', 'demand 3crate'],
  events: [{ type: 'round', round: 11, cop: 3 }],
  arrange(state) {
    Object.assign(state, {
      round: 11,
      closed: [2, 3],
      cash: [2, 4, 3, 1, 0, 0],
      players: [
        { score: 14, cash: 4, loot: lootOf({}) },
        { score: 17, cash: 2, loot: lootOf({ gin: 1 }) },
        { score: 15, cash: 5, loot: lootOf({ crate: 1, gin: 1 }) },
      ],
    });
  },
};

const steps: LessonStep<GangstersDilemma>[] = [
  {
    id: 'goal',
    from: FIRST_NIGHT,
    look: FIRST_DEMAND,
    choices: [visit(2, '2: patrol 3 6', '3: visit 3')],
  },
  { id: 'looted', look: '.gd-you', choices: [visit(3, '2: visit 3', '3: patrol 1 3')] },
  { id: 'dilemma', choices: ANSWERS.map(answer) },
  { id: 'talk', choices: [FIRST_DELIVERY] },
  { id: 'silent', choices: [FIRST_DELIVERY] },
  { id: 'bribe', look: FIRST_DEMAND, next: 'market' },
  { id: 'delivered', look: '.gd-you' },

  {
    id: 'market',
    from: LAST_NIGHTS,
    look: FIRST_DEMAND,
    choices: [visit(5, '2: visit 1', '3: patrol 4 6')],
  },
  { id: 'pick', choices: [{ move: 'loot jewel', touch: [keyed('.gd-offer', 2)] }] },
  {
    id: 'trade',
    choices: [
      { move: 'pass', touch: ['.gd-pass'] },
      { move: 'buy art', touch: [] },
      { move: 'buy jewel', touch: [] },
    ],
  },
  { id: 'cop', look: '.gd-player:not(.gd-you)', choices: [1, 2, 5].map(stakeOut) },
  { id: 'win', choices: [{ move: 'deliver crate-jewel-gin', touch: [DELIVER] }] },
  { id: 'end' },
];

export const lesson: Lesson<GangstersDilemma> = {
  setup: { players: 3, rules: 1, options: { compact: false } },
  steps,
  catalogue,
  values: {
    second: { key: 'nicknames.1' },
    third: { key: 'nicknames.2' },
    goal: ORIGINAL.winningScore,
    bribe: ORIGINAL.bribe,
    ...ORIGINAL.prices,
  },
  Guide,
  bots: ['easy', 'easy', 'easy'],
};
