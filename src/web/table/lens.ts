// A shared device shows what everyone may see, and one seat's secrets only while that seat plays.
import type { Seat, Viewer } from '../../engine/game.ts';
import type { Position } from '../../table/messages.ts';
import { isAnsweredAtOnce } from './prompts.ts';

export const viewThrough = (lens: Viewer, { view, views }: Position): unknown =>
  (lens && views?.[lens]) ?? view;

/** Whether this seat is the next on the device to decide, going by the position and those to come. */
export function keepsLens(
  lens: Seat,
  moments: readonly Position[],
  isBot: (seat: Seat) => boolean,
): boolean {
  for (const { prompts } of moments) {
    const asked = prompts.filter((prompt) => !isAnsweredAtOnce(prompt));
    if (asked.length > 0) return asked.some(({ seat }) => seat === lens);
  }
  // The table is about to move again, and it is too early to tell.
  const { waitingFor, prompts } = moments.at(-1)!;
  return prompts.length > 0 || waitingFor.some(isBot);
}
