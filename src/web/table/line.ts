import type { Seat } from '../../engine/game.ts';
import type { MoveAnswer, MoveRequest, ServerMessages } from '../../table/messages.ts';

export interface LineListener extends ServerMessages {
  offline(): void;
}

/** How a page reaches its table. Every time that it connects, the table sends everything. */
export interface Line {
  /** `undefined` if no answer came. The next connection then tells whether the move arrived. */
  move(request: MoveRequest): Promise<MoveAnswer | undefined>;
  shown(prompt: number, seat: Seat): void;
  looking(isLooking: boolean): void;
  reconnect(): void;
  close(): void;
}
