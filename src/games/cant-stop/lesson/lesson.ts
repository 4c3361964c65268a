import type { Choice, Lesson, LessonStep, Opening } from '../../../ui/lesson.ts';
import type { ByColumn, CantStop, Column } from '../types.ts';
import { stateOf, viewOf } from '../view.ts';
import { catalogue } from './catalogue.ts';
import { Guide } from './Guide.tsx';

const RISK = '.cs-risk';
const rope = (column: Column): string => `:nth-child(${column - 1} of .cs-rope)`;

const roll = (dice: string, ...after: string[]): Choice => ({
  move: 'roll',
  touch: ['.cs-roll-or-stop > :nth-child(1 of .button)'],
  then: [`dice ${dice}`, ...after],
});

const stop = (...then: string[]): Choice => ({
  move: 'stop',
  touch: ['.cs-roll-or-stop > :nth-child(2 of .button)'],
  then,
});

/** `option` is the number of its key. */
const take = (columns: string, option = 1): Choice => ({
  move: `take ${columns}`,
  touch: [`.cs-take[aria-keyshortcuts="${option}"]`],
});

const rival = (dice: string, columns?: string): string[] => [
  '2: roll',
  `dice ${dice}`,
  ...(columns ? [`2: take ${columns}`] : []),
];

/** Two columns each. The learner needs three more 7s, and the rival one 8. */
const NECK_AND_NECK: Opening<CantStop> = {
  entries: [],
  events: [{ type: 'stop', seat: 2, spaces: 4 }],
  arrange(state) {
    const banked: ByColumn[] = [
      { 2: 3, 5: 2, 7: 10, 10: 7, 11: 1 },
      { 3: 2, 4: 7, 6: 4, 7: 6, 8: 10, 9: 9 },
    ];
    const claimed = { 2: 1, 10: 1, 4: 2, 9: 2 };
    Object.assign(state, stateOf({ ...viewOf(state), banked, claimed, turn: 15 }));
  },
};

const steps: LessonStep<CantStop>[] = [
  { id: 'goal', from: { entries: [] }, choices: [roll('2 4 5 5')] },
  { id: 'pair', look: '.cs-dice', choices: [take('6 10', 1), take('7 9', 2)] },
  { id: 'climbers', look: '.cs-mover', choices: [roll('1 1 1 2')] },
  { id: 'lastClimber', look: rope(2), choices: [take('2')] },
  { id: 'risk', look: RISK, choices: [roll('1 1 2 2')] },
  { id: 'saved', choices: [take('2')] },
  {
    id: 'dare',
    look: RISK,
    choices: [
      {
        ...stop(...rival('1 2 5 6', '3 11'), ...rival('6 6 6 6', '12 12'), ...rival('2 3 4 5')),
        next: 'camped',
      },
      { ...roll('2 2 2 3', ...rival('2 3 4 4', '5 8'), '2: stop'), next: 'fell' },
    ],
  },

  { id: 'fell', choices: [roll('1 1 1 1')] },
  { id: 'twice', choices: [take('2 2')] },
  { id: 'onceMore', isRoutine: true, choices: [{ ...roll('1 1 3 4'), next: 'summit' }] },

  { id: 'camped', look: rope(2), choices: [roll('1 1 3 4')] },

  { id: 'summit', choices: [take('2 7')] },
  { id: 'claim', look: rope(2), choices: [stop()] },
  { id: 'claimed', look: '.cs-standings li:first-child' },

  { id: 'late', from: NECK_AND_NECK, look: rope(7), choices: [roll('3 3 4 4')] },
  { id: 'sevens', choices: [take('7 7', 2)] },
  { id: 'free', isRoutine: true, choices: [roll('1 2 4 4')] },
  { id: 'noSeven', choices: [take('3 8', 1), take('5 6', 2)] },
  {
    id: 'nerve',
    look: rope(8),
    choices: [
      { ...roll('1 1 1 6'), next: 'top' },
      stop(...rival('1 1 5 6', '11'), ...rival('2 2 2 2')),
    ],
  },
  { id: 'reprieve', choices: [roll('1 1 1 6')] },
  { id: 'top', choices: [take('7')] },
  { id: 'win', isRoutine: true, choices: [stop()] },
  { id: 'end' },
];

export const lesson: Lesson<CantStop> = {
  setup: { players: 2, rules: 1, options: { columnsToWin: 3, variant: 'standard' } },
  steps,
  catalogue,
  Guide,
  bots: ['easy'],
};
