import { InputError } from '../engine/input-error.ts';

const MESSAGES = {
  'no-such-table': 'There is no table with this id.',
  'not-host': 'Only the host can do this.',
  'not-seated': 'You have no seat at this table.',
  'not-your-seat': 'That seat is not yours.',
  'no-such-seat': 'This table has no such seat.',
  'seat-taken': 'A person has that seat.',
  'table-full': 'Every seat is taken. You can still watch.',
  'too-many-people': 'More people are seated than would fit. Someone must leave first.',
  'seats-empty': 'Every seat needs a person or a bot before the game can start.',
  'fixed-position': 'A game that starts from a position keeps its size and options.',
  'already-started': 'The game has already started.',
  'not-started': 'The game has not started.',
  'not-over': 'The game is not over.',
  'game-over': 'The game is over.',
  'not-asked': 'That seat has no such prompt open. Read the table again.',
  'no-standing-answers': 'This game has no standing answers.',
  'standing-off': 'This table makes no move for anyone. Open one with "standing": true.',
  'which-seat': 'You have several seats. Say which with "seat".',
  'name-taken': 'Someone on this device already has that name.',
  'table-moved': 'The group has moved to another table. Its id is in "rematch".',
  'already-seated': 'You already have a seat at this table.',
  'too-many-waiting': 'Too many people are waiting for a seat already.',
  'queued-too-often': 'You have joined the line at this table too many times.',
  'no-stand-ins': 'Nobody takes over a seat at this table. Open one with "hostMovesOn": true.',
  'clock-decides': 'Over days, a player keeps their seat until their clock runs out.',
  'no-clock': 'This table has no clock.',
  'not-a-person': 'A bot has that seat.',
  'player-present': 'That player is at the table.',
  'bot-has-seat': 'A bot is playing your seat. Come back first, unless you have resigned.',
  'no-such-offer': 'That link has been used or has run out. Ask the host for another.',
  'hints-off': 'People play each other at this table, and its host has not allowed hints.',
  'no-choice': 'That prompt has only one legal move, so there is nothing to advise.',
  'table-busy': 'Too many requests are waiting at this table. Try again in a moment.',
  'too-many-changes': 'This table has been changed too often. Play on, or open another.',
  'already-answered': 'That prompt has had a different answer.',
};

export type RefusalCode = keyof typeof MESSAGES;

export const refusal = (code: RefusalCode): InputError => new InputError(code, MESSAGES[code]);

export class LostRaceError extends Error {
  constructor() {
    super('Another writer changed the table first.');
  }
}

/** Its cause is worded for a record's author, and may quote a secret. */
export class BrokenTableError extends Error {
  readonly table: string;

  constructor(table: string, cause: unknown) {
    super('A stored table does not replay.', { cause });
    this.table = table;
  }
}
