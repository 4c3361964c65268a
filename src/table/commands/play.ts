import type { Options, Seat } from '../../engine/game.ts';
import { InputError, oneOf, quote } from '../../engine/input-error.ts';
import { canonicalMove, findMove } from '../../engine/match.ts';
import type { Random } from '../../engine/random.ts';
import type { PlayedMove } from '../advance.ts';
import { drawChance } from '../dice.ts';
import type { MoveRequest } from '../messages.ts';
import { refusal } from '../refusals.ts';
import { askedAt, isOver, personAt, settingsKeyOf, type Situation } from '../situation.ts';
import { readSettings } from '../standing.ts';
import type { Table } from '../table.ts';

/** `by` says who answers, if not the seat's person. */
export function move(
  table: Table,
  request: MoveRequest,
  random: Random,
  by?: 'bot' | 'standing',
): PlayedMove | undefined {
  const { situation } = table;
  if (!situation.match) throw refusal('not-started');
  const { seat } = request;
  const { game } = situation.box;

  const earlier = table.transcript.answerTo(seat, request.prompt);
  if (earlier && earlier.move === canonicalMove(game, request.move)) return undefined;
  if (earlier) throw refusal('already-answered');

  const isAsked = askedAt(situation).includes(seat) && table.nextPromptOf(seat) === request.prompt;
  if (!isAsked) throw refusal(isOver(situation) ? 'game-over' : 'not-asked');
  if (!by && situation.absences.has(seat)) throw refusal('bot-has-seat');

  const match = situation.match.clone();
  const chosen = findMove(game, game.legal(match.state, seat), request.move);
  if (chosen === undefined) {
    const legal = oneOf(match.legal(seat).map(quote));
    throw new InputError('illegal-move', `${quote(request.move)} is not legal. Legal: ${legal}.`);
  }
  const events: unknown[] = [];
  game.act(match.state, seat, chosen, events);
  const chance = drawChance(situation, match, random, events);
  return {
    entry: { type: 'move', seat, move: game.moves.format(chosen), chance, by },
    match,
    events,
  };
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
