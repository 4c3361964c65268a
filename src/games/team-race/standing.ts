// How the table answers for a person. Whether it pauses rests on settings and public facts alone.
import type { Seat } from '../../engine/game.ts';
import type { StandingAnswer, StandingAnswers, StandingQuestion } from '../../engine/standing.ts';
import { bestOf } from './bots/judge.ts';
import type { Trigger } from './effects.ts';
import { forecast, imagine, squaresToGo } from './forecast.ts';
import { PASS } from './moves.ts';
import { areTeammates } from './seats.ts';
import { HABITS, SETTINGS } from './settings.ts';
import type { Move, TeamRace, View } from './types.ts';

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
  if (settings[setting] === 'ask' && !isAlone) return { move: PASS, when: 'after-pause' };
  if (settings[setting] === 'never' || uses.length === 0) return now(PASS);
  return settings[setting] === 'always' ? now(bestOf(view, seat, uses)) : undefined;
}

const respondToBlow = (question: Question, victim: Seat, setting: string): Answer =>
  lossTo(victim, question) >= Number(question.settings.leastLoss)
    ? respond(question, setting)
    : now(PASS);

/** Whether a move pushes a teammate back or a rival on, which "always" never means. */
function isOwnGoal(view: View, seat: Seat, move: Move): boolean {
  const { events } = forecast(imagine(view), seat, move);
  const push = events.find((event) => event.type === 'move' && event.seat === move.target);
  if (push?.type !== 'move' || push.distance === 0) return false;
  return areTeammates(view, seat, push.seat) === push.distance < 0;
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
    const fair = isOptional ? uses.filter((move) => !isOwnGoal(view, seat, move)) : uses;
    return now(fair.length > 0 ? bestOf(view, seat, fair) : PASS);
  }
  // How many choices of cards there are is a secret, so only a forced move without one is made.
  return legal.length === 1 && !legal[0]!.cards ? now(legal[0]!) : undefined;
}

export const standing: StandingAnswers<TeamRace> = {
  settings: SETTINGS,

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
