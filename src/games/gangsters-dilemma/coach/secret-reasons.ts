// Why a plan or an answer leads the mix. The odds are what the solver expects of the others.
import { sum } from '../../../bots/mixing.ts';
import type { Seat } from '../../../engine/game.ts';
import type { Phrase } from '../../../engine/language.ts';
import { bestOf } from '../bots/scores.ts';
import type { Rehearsal } from '../bots/expert/rehearsal.ts';
import { goodsAt, isMarket } from '../city.ts';
import { canPay, faceUp } from '../demands.ts';
import { countLoot } from '../goods.ts';
import { answersOpenTo, rooms } from '../interrogation.ts';
import { afterDeal } from '../market.ts';
import { atPlace } from '../phrases.ts';
import { plansFor } from '../planning.ts';
import { fromCopsLeft, playerAt } from '../seats.ts';
import type { Answer, Location, Move, Plan, PlanMove, View } from '../types.ts';
import { approach, completion, wins } from './progress.ts';

const LIKELY = 0.55;
/** A risk below this is no reason for anything. */
const SLIGHT = 0.2;
/** So much cash is a reason in itself. */
const RICH = 4;

interface Step {
  readonly view: View;
  readonly seat: Seat;
  readonly names: readonly string[];
  readonly solution: Rehearsal;
}

/** What people will choose is never certain. */
const percentOf = (chance: number): number => Math.min(99, Math.max(1, Math.round(100 * chance)));

export function secretReason(
  step: Step,
  move: PlanMove | Extract<Move, { type: 'answer' }>,
): Phrase {
  if (move.type === 'answer') return whyAnswer(step, move.answer);
  return move.type === 'visit' ? whyVisit(step, move.plan[0]!) : whyPatrol(step, move.plan);
}

/** The chance that the seat's plan takes it to any of these locations. */
function chanceAt({ view, solution }: Step, seat: Seat, locations: Plan): number {
  const mixer = solution.mixerOf(seat);
  const isThere = ({ plan }: PlanMove): boolean => plan.some((one) => locations.includes(one));
  return sum(plansFor(view, seat).map((move, at) => (isThere(move) ? mixer.chanceOf(at) : 0)));
}

/** The chance that at least one of these independent things happens. */
const anyOf = (chances: readonly number[]): number =>
  1 - chances.reduce((none, chance) => none * (1 - chance), 1);

const gangstersIn = (view: View): Seat[] => fromCopsLeft(view).slice(0, -1);

function whyVisit(step: Step, location: Location): Phrase {
  const { view, seat } = step;
  const gain = gainAt(step, location);
  const risk = chanceAt(step, view.cop!, [location]);
  const me = playerAt(view, seat);
  const hasLoot = countLoot(me.loot) > 0;
  const others = gangstersIn(view).filter((other) => other !== seat);
  const company = anyOf(others.map((other) => chanceAt(step, other, [location])));
  const canBribe = answersOpenTo(view, seat).includes('bribe');
  if (hasLoot && company >= LIKELY && risk >= (canBribe ? SLIGHT : LIKELY)) {
    const key = canBribe ? 'coach.visit.bribe' : 'coach.visit.company';
    return { key, values: { percent: percentOf(company) } };
  }
  if (1 - risk >= LIKELY) {
    return { key: 'coach.visit.safe', values: { gain, percent: percentOf(1 - risk) } };
  }
  return hasLoot
    ? { key: 'coach.visit.risky', values: { gain, percent: percentOf(risk) } }
    : { key: 'coach.visit.nothingToLose', values: { gain } };
}

function gainAt({ view, seat, solution }: Step, location: Location): Phrase {
  const before = playerAt(view, seat);
  const { player: after } = solution.night.haul(seat, location, 1);
  const haul = { what: { key: 'coach.what.haul' }, before, after };
  const good = goodsAt(view.options, location)[0]!;
  const main = isMarket(location)
    ? haul
    : { what: { key: `coach.what.${good}` }, before, after: afterDeal(view, before, 'loot', good) };
  const cash = view.cash[location - 1]!;
  return (
    completion(view, main) ??
    completion(view, haul) ??
    (cash >= RICH ? { key: 'coach.gain.cash', values: { cash } } : undefined) ??
    approach(view, main) ?? { key: 'coach.gain.stock', values: { what: main.what } }
  );
}

function whyPatrol(step: Step, plan: Plan): Phrase {
  const { view, names, solution } = step;
  const gangsters = gangstersIn(view);
  for (const seat of gangsters) {
    const place = plan.find((location) => {
      const { player } = solution.night.haul(seat, location, 1);
      return faceUp(view).some((demand) => canPay(player, demand) && wins(view, player, demand));
    });
    if (!place) continue;
    return { key: 'coach.patrol.threat', values: { name: names[seat - 1]!, at: atPlace(place) } };
  }

  const loot = gangsters.map((seat) => countLoot(playerAt(view, seat).loot));
  const chances = gangsters.map((seat) => chanceAt(step, seat, plan));
  const hauls = chances.map((chance, at) => chance * loot[at]!);
  if (sum(hauls) === 0) {
    return { key: 'coach.patrol.spoil', values: { percent: percentOf(anyOf(chances)) } };
  }
  const at = bestOf([...gangsters.keys()], hauls);
  const values = { name: names[gangsters[at]! - 1]!, percent: percentOf(chances[at]!) };
  return { key: 'coach.patrol.loot', values: { ...values, count: loot[at]! } };
}

function whyAnswer({ view, seat, solution }: Step, answer: Answer): Phrase {
  const { seats } = rooms(view).find((room) => room.seats.includes(seat))!;
  const others = seats.filter((other) => other !== seat);
  const chanceOf = (other: Seat, one: Answer): number => {
    const at = answersOpenTo(view, other).indexOf(one);
    return at < 0 ? 0 : solution.mixerOf(other).chanceOf(at);
  };
  const ofAll = (one: Answer, chance: (share: number) => number): number =>
    others.reduce((all, other) => all * chance(chanceOf(other, one)), 1);
  const quiet = ofAll('talk', (share) => 1 - share);
  const allBribe = ofAll('bribe', (share) => share);
  const because = (key: string, chance: number): Phrase => ({
    key: `coach.${answer}.${key}`,
    values: { percent: percentOf(chance) },
  });

  switch (answer) {
    case 'bribe':
      return because(countLoot(playerAt(view, seat).loot) > 0 ? 'saves' : 'escapes', 1 - quiet);
    case 'talk':
      return quiet - allBribe >= SLIGHT
        ? because('alone', quiet - allBribe)
        : because('anyway', 1 - quiet);
    case 'silent':
      if (allBribe >= SLIGHT) return because('bribers', allBribe);
      return quiet >= SLIGHT ? because('shared', quiet) : because('anyway', 1 - quiet);
  }
}
