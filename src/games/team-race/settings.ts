// The standing answers that a person can give. The first value of each is its default.
import type { OptionChoices, Options } from '../../engine/game.ts';

export const ANSWERS = ['ask', 'always', 'never'] as const;

/** Stand Firm, and any card played as one, is saved for blows that cost this many squares. */
export const LEAST_LOSSES = ['auto', 1, 2, 3, 4, 6] as const;

/** Whether a question that holds up other people runs out, or waits for as long as it takes. */
export const PAUSES = ['timed', 'wait'] as const;

/** This near the finish, `auto` counts a loss of one square. */
export const HOME_STRAIGHT = 10;

/** The optional abilities that put a question of their own. Actions wait among the turn's moves. */
// prettier-ignore
export const HABITS: readonly string[] = [
  'core-2b', 'core-3a', 'core-4b', 'core-5b',
  'support-1b', 'support-2a', 'support-4a', 'support-5b', 'support-6a',
  'control-1a', 'control-1b', 'control-2a', 'control-3a', 'control-3b',
  'control-4a', 'control-4b', 'control-5a', 'control-5b', 'control-6b',
  'fun-1a',
];

/** Those of them that can ask in another player's turn. */
// prettier-ignore
const OUT_OF_TURN = [
  'core-2b', 'support-1b', 'support-2a', 'support-6a', 'control-3a', 'control-5a', 'fun-1a',
];

/** On a shared device and over days, nothing asks out of turn or runs out in a pause. */
export const WHEN_HARD_TO_REACH: Options = Object.fromEntries(
  ['standFirm', 'purify', ...OUT_OF_TURN].map((setting) => [setting, 'always']),
);

export const SETTINGS: OptionChoices<Options> = {
  standFirm: ANSWERS,
  leastLoss: LEAST_LOSSES,
  purify: ANSWERS,
  pause: PAUSES,
  ...Object.fromEntries(HABITS.map((ability) => [ability, ANSWERS])),
};
