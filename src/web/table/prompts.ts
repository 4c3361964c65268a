// What a prompt means for the screen, given that the table may answer it for the viewer.
import type { Prompt, Snapshot } from '../../table/messages.ts';

export const isAnsweredAtOnce = (prompt: Prompt | undefined): boolean =>
  prompt?.standing?.when === 'now';

export const isSamePrompt = (a: Prompt, b: Prompt): boolean => a.seat === b.seat && a.id === b.id;

export const pauseOf = (prompt: Prompt | undefined): number | undefined =>
  prompt?.standing?.when === 'after-pause' ? prompt.standing.ms : undefined;

/** Whether it is the viewer's turn, or `undefined` while a prompt goes by that needs nothing of them. */
export function callsForViewer(prompts: readonly Prompt[]): boolean | undefined {
  // A pause chimes even with nothing to play, or the room would hear who holds a card.
  if (prompts.some((prompt) => !isAnsweredAtOnce(prompt))) return true;
  return prompts.length > 0 ? undefined : false;
}

export const IDLE_MS = 90_000;
/** A host with seats to fill may well be showing the QR code and touching nothing. */
const GATHERING_MS = 300_000;

/**
 * How long the viewer may touch nothing before they count as away. That is for ever, unless others
 * wait for them: to move, or as host to start or to see to an absentee.
 */
export function patienceAt(table: Snapshot): number | undefined {
  const { seats, started, prompts, waitingFor, present } = table;
  if (prompts.length > 0) return IDLE_MS;
  if (!seats.some((seat) => seat?.you && seat.host)) return undefined;
  if (!started) return seats.includes(null) ? GATHERING_MS : IDLE_MS;
  const isStuck = waitingFor.some((seat) => !seats[seat - 1]!.bot && !present.includes(seat));
  return isStuck ? IDLE_MS : undefined;
}
