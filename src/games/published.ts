// The games that `parlour/games` offers by name, with their types. A released name stays for ever.
export { cantStop } from './cant-stop/rules.ts';
export type { CantStop } from './cant-stop/types.ts';
export { gangstersDilemma } from './gangsters-dilemma/rules.ts';
export type { GangstersDilemma } from './gangsters-dilemma/types.ts';
export { teamRace } from './team-race/rules.ts';
export type { TeamRace } from './team-race/types.ts';
