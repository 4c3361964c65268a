// A bot's name changes with the language, and the coach is too slow to be asked again for that.
// So it calls the players `@1`, `@2` and so on, and their names go in later.
import { seatsOf } from './game.ts';

export const standInsFor = (players: number): string[] =>
  seatsOf(players).map((seat) => `@${seat}`);

/** `said` is any plain data with phrases in it. `names` has one name for each seat. */
export const withNames = <Said>(said: Said, names: readonly string[]): Said =>
  JSON.parse(JSON.stringify(said), (_key, value: unknown) =>
    typeof value === 'string' && /^@\d+$/.test(value) ? names[Number(value.slice(1)) - 1] : value,
  ) as Said;
