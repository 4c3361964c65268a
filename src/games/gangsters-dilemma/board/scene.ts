import type { BoardProps, TablePlayer } from '../../../ui/board.ts';
import type { Event, GangstersDilemma } from '../types.ts';
import { tonight } from './night.ts';

/** The board's props, with what most of its parts would otherwise work out for themselves. */
export interface CityScene extends BoardProps<GangstersDilemma> {
  /** Absent for a spectator. */
  readonly me: TablePlayer | undefined;
  /** Short enough for a sentence on a phone. */
  readonly names: readonly string[];
  readonly night: readonly Event[];
}

const LONGEST_NAME = 16;

/** The end is kept, since it may be all that tells two names apart. */
function shorten(name: string): string {
  const letters = [...name];
  if (letters.length <= LONGEST_NAME) return name;
  return [...letters.slice(0, LONGEST_NAME - 4), '…', ...letters.slice(-3)].join('');
}

export const sceneOf = (props: BoardProps<GangstersDilemma>): CityScene => ({
  ...props,
  me: props.players.find(({ you }) => you),
  names: props.players.map(({ name }) => shorten(name)),
  night: tonight(props.events),
});
