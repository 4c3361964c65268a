import { Option } from 'commander';
import { InputError } from '../../engine/input-error.ts';
import { MAX_GAMES } from '../../lab/study/plan.ts';
import { wholeNumber } from '../arguments.ts';

const USUAL_BUDGET = 30_000;

export interface TuneFlags {
  tune?: boolean;
  save?: string;
  confirm?: number;
}

export const TUNE_OPTION = new Option(
  '--tune',
  `search the characters' numbers toward balance; --games is the budget (default: ${USUAL_BUDGET})`,
)
  .implies({ games: USUAL_BUDGET })
  .conflicts('against');

export const SAVE_OPTION = new Option(
  '--save <file.yaml>',
  'where --tune writes its edition (default: GAME-tuned.yaml)',
);

export const CONFIRM_OPTION = new Option(
  '--confirm <n>',
  'games of the budget that confirm --tune, for each edition (default: a sixth)',
).argParser(wholeNumber(1, MAX_GAMES));

export function checkTuneFlags(flags: TuneFlags): void {
  const stray = (['save', 'confirm'] as const).find((flag) => flags[flag] !== undefined);
  if (stray && !flags.tune) throw new InputError('bad-flag', `--${stray} needs --tune.`);
}
