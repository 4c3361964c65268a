// What a prompt means for the screen, given that the table may answer it for the viewer.
import type { Prompt } from '../../table/messages.ts';

export const isAnsweredAtOnce = (prompt: Prompt | undefined): boolean =>
  prompt?.standing?.when === 'now';

export const pauseOf = (prompt: Prompt | undefined): number | undefined =>
  prompt?.standing?.when === 'after-pause' ? prompt.standing.ms : undefined;

/** Whether it is the viewer's turn, or `undefined` while a prompt goes by that needs nothing of them. */
export function callsForViewer(prompt: Prompt | undefined): boolean | undefined {
  // A pause chimes even with nothing to play, or the room would hear who holds a card.
  return isAnsweredAtOnce(prompt) ? undefined : prompt !== undefined;
}
