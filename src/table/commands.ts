// Each command checks a request against a table and returns what to store, or `undefined` if it is
// already done. None changes the table: that waits until the entry is on disk.
import type { Options } from '../engine/game.ts';
import { InputError, oneOf, quote } from '../engine/input-error.ts';
import { canonicalMove, Match } from '../engine/match.ts';
import type { Random } from '../engine/random.ts';
import { drawOrder, teamCount } from './chairs.ts';
import type { TableEntry, Guest, Lobby } from './entries.ts';
import { chairOf, checkHost } from './lobby.ts';
import type { MoveRequest } from './messages.ts';
import { refusal } from './refusals.ts';
import { isMoveDue, readSettings } from './standing.ts';
import type { Table } from './table.ts';

export interface Change {
  readonly entry: TableEntry;
  /** Whether the table must move next. It is stored with the entry, so that a restart finds it. */
  readonly moveIsDue: boolean;
}

export type Command = (table: Table) => Change | undefined | Promise<Change | undefined>;

/** All that one guest has chosen. It is stored beside the log, since everyone sees the log grow. */
export interface SettingsChange {
  readonly guest: Guest;
  readonly chosen: Options;
  readonly moveIsDue: boolean;
}

export function changeLobby(table: Table, change: (lobby: Lobby) => Lobby): Change | undefined {
  if (table.match) throw refusal('already-started');
  const lobby = change(table.lobby);
  return lobby === table.lobby ? undefined : { entry: { type: 'lobby', lobby }, moveIsDue: false };
}

export function start(table: Table, guest: Guest, random: Random): Change {
  const { chairs, setup } = table.lobby;
  checkHost(table.lobby, guest);
  if (table.match) throw refusal('already-started');
  if (chairs.includes(null)) throw refusal('seats-empty');

  const order = drawOrder(chairs.length, teamCount(table.box.game, setup), random);
  const match = Match.start(table.box.game, setup);
  const chance = match.drawChance(random);
  const moveIsDue = isMoveDue({ ...table.situation, match, order });
  return { entry: { type: 'start', order, chance }, moveIsDue };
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
  const moveIsDue = isMoveDue({ ...table.situation, match });
  return { entry: { type: 'move', seat, move: text, chance }, moveIsDue };
}

/** The settings that are not given stay as they are. */
export function changeSettings(table: Table, guest: Guest, given: Options): SettingsChange {
  const { box, lobby, situation } = table;
  if (chairOf(lobby, guest) < 0) throw refusal('not-seated');
  if (!box.standing) throw refusal('no-standing-answers');
  if (!lobby.standing) throw refusal('standing-off');
  const chosen = { ...situation.chosen.get(guest.id), ...readSettings(box.standing, given) };
  const moveIsDue = isMoveDue({
    ...situation,
    chosen: new Map(situation.chosen).set(guest.id, chosen),
  });
  return { guest, chosen, moveIsDue };
}
