import type { Options, Seat } from '../../engine/game.ts';
import { InputError, oneOf, quote } from '../../engine/input-error.ts';
import { canonicalMove } from '../../engine/match.ts';
import type { Random } from '../../engine/random.ts';
import { drawChance } from '../dice.ts';
import type { TableEntry } from '../entries.ts';
import type { MoveRequest } from '../messages.ts';
import { refusal } from '../refusals.ts';
import { isOver, personAt, settingsKeyOf, type Situation } from '../situation.ts';
import { readSettings } from '../standing.ts';
import type { Table } from '../table.ts';

/** `by` says who answers, if not the seat's person. */
export function move(
  table: Table,
  request: MoveRequest,
  random: Random,
  by?: 'bot' | 'standing',
): TableEntry | undefined {
  const { situation } = table;
  if (!situation.match) throw refusal('not-started');
  const { seat } = request;
  const text = canonicalMove(situation.box.game, request.move);

  const earlier = table.answerTo(seat, request.prompt);
  if (earlier && earlier.move === text) return undefined;
  if (earlier) throw refusal('already-answered');

  const prompt = table.promptOf(seat);
  if (prompt?.id !== request.prompt) throw refusal(isOver(situation) ? 'game-over' : 'not-asked');
  if (!by && situation.absences.has(seat)) throw refusal('bot-has-seat');
  if (text === undefined || !prompt.legal.includes(text)) {
    const legal = oneOf(prompt.legal.map(quote));
    throw new InputError('illegal-move', `${quote(request.move)} is not legal. Legal: ${legal}.`);
  }

  const match = situation.match.clone();
  match.decide(seat, text);
  return { type: 'move', seat, move: text, chance: drawChance(situation, match, random), by };
}

/** All that a seat's person has chosen, after this change. What it leaves out stays as it is. */
export function chooseSettings(
  situation: Situation,
  seat: Seat,
  given: Options,
): { key: string; chosen: Options } {
  const { box, lobby } = situation;
  if (!box.standing) throw refusal('no-standing-answers');
  if (!lobby.standing) throw refusal('standing-off');
  const key = settingsKeyOf(situation, personAt(situation, seat)!);
  return { key, chosen: { ...situation.chosen.get(key), ...readSettings(box.standing, given) } };
}
