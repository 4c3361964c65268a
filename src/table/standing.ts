// Which questions the table answers for a person, going by that person's settings.
import type { Options, OptionValue, Seat } from '../engine/game.ts';
import { InputError, oneOf, quote } from '../engine/input-error.ts';
import { findName } from '../engine/names.ts';
import type { StandingAnswer, StandingAnswers } from '../engine/standing.ts';
import { isOverDays } from './clocks.ts';
import { guestIn, type Person } from './entries.ts';
import { askedAt, personAt, seatsHeldBy, settingsKeyOf, type Situation } from './situation.ts';

/** The game's standing answers, if this table applies them. */
export const standingAt = ({ box, lobby }: Situation): StandingAnswers | undefined =>
  lobby.standing ? box.standing : undefined;

/** Whether a question out of turn would cost this person a handover of the device, or a day. */
const isHardToReach = (situation: Situation, { guest }: Person): boolean =>
  isOverDays(situation.lobby.clock) || seatsHeldBy(situation, guest.id).length > 1;

/** Every setting. One that was never chosen, or whose value the game has dropped, has its default. */
export function settingsOf(situation: Situation, person: Person): Options {
  const standing = standingAt(situation);
  const defaults = isHardToReach(situation, person) ? standing?.whenHardToReach : undefined;
  const chosen = situation.chosen.get(settingsKeyOf(situation, person)) ?? {};
  return Object.fromEntries(
    Object.entries(standing?.settings ?? {}).map(([name, values]) => [
      name,
      values.find((value) => value === chosen[name]) ?? defaults?.[name] ?? values[0]!,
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

// A game may look ahead to find an answer, so each is worked out once.
const known = new WeakMap<Situation, Map<Seat, StandingAnswer | undefined>>();

/** What the table will answer for this seat, if a person plays it and is being asked. */
export function standingAnswer(situation: Situation, seat: Seat): StandingAnswer | undefined {
  if (!standingAt(situation)) return undefined;
  if (!known.has(situation)) known.set(situation, new Map());
  const answers = known.get(situation)!;
  if (!answers.has(seat)) answers.set(seat, findAnswer(situation, seat));
  return answers.get(seat);
}

function findAnswer(situation: Situation, seat: Seat): StandingAnswer | undefined {
  const { box, lobby, match, absences } = situation;
  const person = personAt(situation, seat);
  if (!person || absences.has(seat) || !askedAt(situation).includes(seat)) return undefined;
  return box.standing!.answer({
    seat,
    legal: box.game.legal(match!.state, seat),
    view: match!.view(seat),
    settings: settingsOf(situation, person),
    isAlone: lobby.chairs.filter(guestIn).length === 1,
  });
}
