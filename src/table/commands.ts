// Each command checks a request against a table and returns what to store, or `undefined` if it is
// already done. None changes the table: that waits until the entry is on disk.
import { InputError, oneOf, quote } from '../engine/input-error.ts';
import { canonicalMove, Match } from '../engine/match.ts';
import type { Random } from '../engine/random.ts';
import { drawOrder, teamCount } from './chairs.ts';
import { botIn, type TableEntry, type Guest, type Lobby } from './entries.ts';
import { checkHost } from './lobby.ts';
import type { MoveRequest } from './messages.ts';
import { refusal } from './refusals.ts';
import type { Table } from './table.ts';

export interface Change {
  readonly entry: TableEntry;
  /** Whether a bot is to move next. It is stored with the entry, so that a restart finds it. */
  readonly botIsDue: boolean;
}

export function changeLobby(table: Table, change: (lobby: Lobby) => Lobby): Change | undefined {
  if (table.match) throw refusal('already-started');
  const lobby = change(table.lobby);
  return lobby === table.lobby ? undefined : { entry: { type: 'lobby', lobby }, botIsDue: false };
}

export function start(table: Table, guest: Guest, random: Random): Change {
  const { chairs, setup } = table.lobby;
  checkHost(table.lobby, guest);
  if (table.match) throw refusal('already-started');
  if (chairs.includes(null)) throw refusal('seats-empty');

  const order = drawOrder(chairs.length, teamCount(table.box.game, setup), random);
  const match = Match.start(table.box.game, setup);
  const chance = match.drawChance(random);
  const botIsDue = match.asked().some((seat) => botIn(chairs[order[seat - 1]!]));
  return { entry: { type: 'start', order, chance }, botIsDue };
}

export function move(table: Table, request: MoveRequest, random: Random): Change | undefined {
  if (!table.match) throw refusal('not-started');
  const { seat } = request;
  const text = canonicalMove(table.box.game, request.move);

  const earlier = table.answerTo(seat, request.prompt);
  if (earlier && earlier.move === text) return undefined;
  if (earlier) throw refusal('already-answered');

  const prompt = table.promptOf(seat);
  if (prompt?.id !== request.prompt) throw refusal(table.over ? 'game-over' : 'not-asked');
  if (text === undefined || !prompt.legal.includes(text)) {
    const legal = oneOf(prompt.legal.map(quote));
    throw new InputError('illegal-move', `${quote(request.move)} is not legal. Legal: ${legal}.`);
  }

  const match = table.match.clone();
  match.decide(seat, text);
  const chance = match.drawChance(random);
  const botIsDue = table.botsAmong(match.asked()).length > 0;
  return { entry: { type: 'move', seat, move: text, chance }, botIsDue };
}
