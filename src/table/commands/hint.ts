import { coachingOf } from '../../engine/parts.ts';
import type { Guest, TableEntry } from '../entries.ts';
import type { HintRequest } from '../messages.ts';
import { refusal } from '../refusals.ts';
import { givesHints, seatsHeldBy } from '../situation.ts';
import type { Table } from '../table.ts';
import { checkRunning } from './command.ts';

/** A prompt's hint is stored once, however often it is asked for. */
export function takeHint(table: Table, guest: Guest, request: HintRequest): TableEntry | undefined {
  const { situation } = table;
  const { seat } = request;
  if (!seatsHeldBy(situation, guest.id).includes(seat)) throw refusal('not-your-seat');
  checkRunning(situation);
  // Refused here, or the log would count a hint that nobody can give.
  coachingOf(situation.box);
  if (!givesHints(situation)) throw refusal('hints-off');
  if (situation.absences.has(seat)) throw refusal('bot-has-seat');

  const prompt = table.promptOf(seat);
  if (prompt?.id !== request.prompt) throw refusal('not-asked');
  if (prompt.legal.length < 2) throw refusal('no-choice');
  if (situation.hints.get(seat)?.includes(prompt.id)) return undefined;
  return { type: 'hint', seat, prompt: prompt.id };
}
