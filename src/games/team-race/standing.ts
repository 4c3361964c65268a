// How the table answers for a person. Whether it pauses rests on settings and public facts alone.
import type { Seat } from '../../engine/game.ts';
import type { StandingAnswer, StandingAnswers, StandingQuestion } from '../../engine/standing.ts';
import { bestOf } from './bots/judge.ts';
import type { Trigger } from './effects.ts';
import type { Event } from './events.ts';
import { favourIn, forecast, imagine, squaresToGo, type Forecast } from './forecast.ts';
import { PASS } from './moves.ts';
import { areTeammates } from './seats.ts';
import { HABITS, HOME_STRAIGHT, SETTINGS, WHEN_HARD_TO_REACH } from './settings.ts';
import type { Move, State, TeamRace } from './types.ts';

type Question = StandingQuestion<TeamRace>;
type Answer = StandingAnswer<TeamRace> | undefined;

const now = (move: Move): Answer => ({ move, when: 'now' });

const usesIn = ({ legal }: Question): Move[] => legal.filter(({ verb }) => verb !== 'pass');

/** How many squares a seat loses by letting things take their course, shifts included. */
function lossTo(victim: Seat, { view, seat }: Question): number {
  const { race } = forecast(imagine(view), seat, PASS);
  return squaresToGo(race, victim) - squaresToGo(view, victim);
}

/** A question that holds up everyone. Among people, "ask" takes as long with the card as without. */
function respond(question: Question, setting: string): Answer {
  const { view, seat, settings, isAlone } = question;
  const uses = usesIn(question);
  if (settings[setting] === 'ask' && !isAlone) {
    return settings.pause === 'wait' ? undefined : { move: PASS, when: 'after-pause' };
  }
  if (settings[setting] === 'never' || uses.length === 0) return now(PASS);
  return settings[setting] === 'always' ? now(bestOf(view, seat, uses)) : undefined;
}

/** A single square is worth a question where that keeps nobody waiting, or near the finish. */
function leastLossFor(victim: Seat, { view, settings, isAlone }: Question): number {
  if (settings.leastLoss !== 'auto') return Number(settings.leastLoss);
  return isAlone || squaresToGo(view, victim) <= HOME_STRAIGHT ? 1 : 2;
}

const respondToBlow = (question: Question, victim: Seat, setting: string): Answer =>
  lossTo(victim, question) >= leastLossFor(victim, question)
    ? respond(question, setting)
    : now(PASS);

/** Whether a use harms a teammate or helps a rival, which "always" never means. */
function isOwnGoal(seat: Seat, target: Seat, { race, events }: Forecast, declined: State): boolean {
  const side = areTeammates(race, seat, target) ? 1 : -1;

  // A gift that buys no move is only worth making to a teammate who can keep it.
  const has = (...types: Event['type'][]): boolean =>
    events.some(({ type }) => types.includes(type));
  if (has('give', 'handOn') && !has('move')) return side < 0 || has('overflow');

  // A shift may turn a push into its opposite.
  const gain = squaresToGo(declined, target) - squaresToGo(race, target);
  const favour = events.map((event) => favourIn(event, target)).find(Boolean) ?? 0;
  return favour * side < 0 || gain * side < 0;
}

/** Whether the race is won for the seat's team (1), for another (−1), or neither. */
function resultFor(seat: Seat, race: State): number {
  if (race.winner === null) return 0;
  return areTeammates(race, seat, race.winner) ? 1 : -1;
}

/** The uses of an optional ability that are no own goal, and end no worse than declining it. */
function fairUsesIn(question: Question, trigger: Trigger): Move[] {
  const { view, seat } = question;
  const world = imagine(view);
  const declined = forecast(world, seat, PASS).race;
  return usesIn(question).filter((move) => {
    const used = forecast(world, seat, move);
    const target = trigger.moment === 'boost' ? trigger.facts.seat : move.target;
    if (target !== undefined && isOwnGoal(seat, target, used, declined)) return false;
    return resultFor(seat, used.race) >= resultFor(seat, declined);
  });
}

function answerAbility(question: Question, trigger: Trigger): Answer {
  const { view, seat, legal, settings } = question;
  if (trigger.moment === 'cover') {
    const victim = trigger.facts.seat;
    if (!areTeammates(view, seat, victim)) return now(PASS);
    return respondToBlow(question, victim, trigger.ability);
  }
  const uses = usesIn(question);
  const isOptional = uses.length < legal.length;
  const habit = HABITS.includes(trigger.ability) ? settings[trigger.ability] : 'ask';
  if (habit === 'never' && isOptional) return now(PASS);
  if (habit === 'always') {
    const fair = isOptional ? fairUsesIn(question, trigger) : uses;
    return now(fair.length > 0 ? bestOf(view, seat, fair) : PASS);
  }
  // How many choices of cards there are is a secret, so only a forced move without one is made.
  return legal.length === 1 && !legal[0]!.cards ? now(legal[0]!) : undefined;
}

export const standing: StandingAnswers<TeamRace> = {
  settings: SETTINGS,
  whenHardToReach: WHEN_HARD_TO_REACH,

  answer(question) {
    const effect = question.view.stack.at(-1)!;
    switch (effect.type) {
      case 'standFirm':
        return respondToBlow(question, effect.seat, 'standFirm');
      case 'clumsy': {
        // Everyone can see when an ability could do it, and choosing its cards takes time.
        const hasAbility = question.legal.some(({ verb }) => verb === 'use');
        return hasAbility && question.settings.purify === 'ask'
          ? undefined
          : respond(question, 'purify');
      }
      case 'trigger':
        return answerAbility(question, effect);
      default:
        return undefined;
    }
  },
};
