import type { PrintSet } from '../paper/print-set.ts';
import { printSet as cantStop } from './cant-stop/print/set.ts';
import { printSet as gangstersDilemma } from './gangsters-dilemma/print/set.ts';
import { printSet as teamRace } from './team-race/print/set.ts';

export const PRINT_SETS: Readonly<Record<string, PrintSet>> = {
  'cant-stop': cantStop,
  'gangsters-dilemma': gangstersDilemma,
  'team-race': teamRace,
};
