// Checks what people sent, and were answered, against the log.
import { isUndecided } from '../load/http.js';
import { difference, quote } from './difference.js';
import { Sight } from './sight.js';
import { nameAt } from './truth.js';
import { REFUSAL } from './views.js';

const keyOf = (seat, prompt) => `seat ${seat}'s prompt ${prompt}`;

const isAcknowledged = ({ answer }) => Boolean(answer) && !answer.error;

function* checkAnswer({ request }, { move, answer }, key, logged) {
  if (!answer) return;
  const told = `${quote(move)} for ${key} was answered ${quote(answer)}`;
  const stored = logged ? `${quote(logged.entry.move)} at version ${logged.version}` : 'nothing';
  const shape = answer.error
    ? { error: REFUSAL, status: answer.status }
    : { version: answer.version };
  // A whole step in short is checked among its connection's messages.
  if (!answer.moves && difference(answer, shape)) yield ['view', `${told}, which is too much.`];
  if (isUndecided(answer)) return;

  const isLogged = logged?.entry.move === move;
  if (!answer.error) {
    const isKept = isLogged && logged.version === answer.version;
    if (!isKept) yield ['lost', `${told}, and the log has ${stored}.`];
    return;
  }
  // Only legal answers to prompts that were shown are sent, so little else can be true.
  const reasons = {
    'already-answered': logged && !isLogged,
    'bot-has-seat': request.clock,
    'too-fast': true,
  };
  if (!reasons[answer.error.code]) yield ['refusal', `${told}, and the log has ${stored}.`];
}

/** Whether the one that the log names had the right, and the wish, to make this move. */
function isWanted(table, before, { seat, move, by }, attempts = []) {
  if (by === 'bot') return Boolean(before.seats[seat - 1].bot ?? before.away[seat]);
  if (by === 'standing') {
    const sight = new Sight(
      table,
      table.guests.find(({ name }) => name === nameAt(before, seat)),
    );
    const answers = sight.settings.map((settings) => sight.standingAnswer(before, settings));
    return answers.some((answer) => answer && table.box.game.moves.format(answer.move) === move);
  }
  const mayHaveLanded = (attempt) => isAcknowledged(attempt) || isUndecided(attempt.answer);
  return attempts.some((attempt) => attempt.move === move && mayHaveLanded(attempt));
}

/** A seat's nth move in the log answers its nth prompt, so a doubled move is one that nobody sent. */
export function* checkMoves(table) {
  const sent = new Map();
  for (const attempt of table.attempts) {
    const key = keyOf(attempt.seat, attempt.prompt);
    sent.set(key, [...(sent.get(key) ?? []), attempt]);
  }
  const logged = new Map();
  for (const moment of table.moments) {
    const { entry, answered, version } = moment;
    if (entry.type !== 'move') continue;
    const key = keyOf(entry.seat, answered[entry.seat]);
    logged.set(key, moment);
    if (isWanted(table, table.moments[version - 2], entry, sent.get(key))) continue;
    const tries = `and for that was sent ${quote(sent.get(key) ?? [])}`;
    yield ['unsent', `Version ${version} answers ${key} with ${quote(entry)}, ${tries}.`];
  }

  for (const [key, attempts] of sent) {
    const winners = new Set(attempts.filter(isAcknowledged).map(({ move }) => quote(move)));
    if (winners.size > 1) yield ['race', `${[...winners].join(' and ')} both won ${key}.`];
    for (const attempt of attempts) yield* checkAnswer(table, attempt, key, logged.get(key));
  }
}
