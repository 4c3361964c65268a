// Which questions the table answers for a person, going by that person's settings.
import type { GameBox } from '../engine/game-box.ts';
import type { Options, OptionValue, Seat } from '../engine/game.ts';
import { InputError, oneOf, quote } from '../engine/input-error.ts';
import type { Match } from '../engine/match.ts';
import { findName } from '../engine/names.ts';
import type { StandingAnswer, StandingAnswers } from '../engine/standing.ts';
import { botIn, guestIn, type Guest, type Lobby } from './entries.ts';

/** The parts of a table that decide who answers, as they are or as a change would leave them. */
export interface Situation {
  readonly box: GameBox;
  readonly lobby: Lobby;
  readonly match: Match | undefined;
  /** For each seat, the index of its chair. */
  readonly order: readonly number[];
  /** The settings that each guest has chosen, by their id. */
  readonly chosen: ReadonlyMap<string, Options>;
}

/** The game's standing answers, if this table applies them. */
export const standingAt = ({ box, lobby }: Situation): StandingAnswers | undefined =>
  lobby.standing ? box.standing : undefined;

/** Every setting. One that was never chosen, or whose value the game has dropped, has its default. */
export function settingsOf(situation: Situation, guest: Guest): Options {
  const chosen = situation.chosen.get(guest.id) ?? {};
  return Object.fromEntries(
    Object.entries(standingAt(situation)?.settings ?? {}).map(([name, values]) => [
      name,
      values.find((value) => value === chosen[name]) ?? values[0]!,
    ]),
  );
}

export function readSettings({ settings }: StandingAnswers, given: Options): Options {
  const checked: Record<string, OptionValue> = {};
  for (const [key, value] of Object.entries(given)) {
    const name = findName('setting', key, Object.keys(settings));
    const values = settings[name]!;
    if (!values.includes(value)) {
      const problem = `Setting ${name} must be ${oneOf(values.map(quote))}, not ${quote(value)}.`;
      throw new InputError('bad-setting', problem);
    }
    checked[name] = value;
  }
  return checked;
}

/** What the table will answer for this seat, if a person has it and is being asked. */
export function standingAnswer(situation: Situation, seat: Seat): StandingAnswer | undefined {
  const { box, lobby, match, order } = situation;
  const standing = standingAt(situation);
  if (!standing || !match?.asked().includes(seat)) return undefined;
  const guest = guestIn(lobby.chairs[order[seat - 1]!]);
  if (!guest) return undefined;
  return standing.answer({
    seat,
    legal: box.game.legal(match.state, seat),
    view: match.view(seat),
    settings: settingsOf(situation, guest),
    isAlone: lobby.chairs.filter(guestIn).length === 1,
  });
}

/** Whether the table itself must move, for a bot or for a person. */
export function isMoveDue(situation: Situation): boolean {
  const { lobby, match, order } = situation;
  return (match?.asked() ?? []).some(
    (seat) => botIn(lobby.chairs[order[seat - 1]!]) ?? standingAnswer(situation, seat),
  );
}
