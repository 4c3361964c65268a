import type { BoardProps, TablePlayer } from '../../../ui/board.ts';
import type { Event, GangstersDilemma } from '../types.ts';
import { tonight } from './night.ts';

/** The board's props, with what most of its parts would otherwise work out for themselves. */
export interface CityScene extends BoardProps<GangstersDilemma> {
  /** Absent for a spectator. */
  readonly me: TablePlayer | undefined;
  readonly names: readonly string[];
  readonly night: readonly Event[];
}

export const sceneOf = (props: BoardProps<GangstersDilemma>): CityScene => ({
  ...props,
  me: props.players.find(({ you }) => you),
  names: props.players.map(({ name }) => name),
  night: tonight(props.events),
});
