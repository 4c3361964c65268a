// The position in words. It reads only the view, so it can tell no secret that the screen doesn't.
import { sum } from '../../../bots/mixing.ts';
import type { Seat } from '../../../engine/game.ts';
import type { Phrase } from '../../../engine/language.ts';
import type { Passage, TablePlayer } from '../../../ui/board.ts';
import { goodsAt, locationsOf } from '../city.ts';
import { canPay, faceUp, lacking } from '../demands.ts';
import { editionOf } from '../edition/original.ts';
import type { Demand } from '../edition/types.ts';
import { ANSWERS, answersOpenTo, rooms } from '../interrogation.ts';
import { amountOf, atPlace, itemsOf, thePlace, inPoints } from '../phrases.ts';
import { kindOf } from '../planning.ts';
import { asked, winnerOf } from '../round.ts';
import { playerAt } from '../seats.ts';
import type { Location, Player, View } from '../types.ts';
import { knownAnswer, knownPlan } from './secrets.ts';

const phrase = (key: string, values?: Phrase['values']): Phrase => ({ key, values });

export function describe(view: View, players: readonly TablePlayer[]): Passage[] {
  const me = players.find(({ you }) => you)?.seat;
  const mine = me && view.phase !== 'over' ? playerAt(view, me) : undefined;
  const leadersFirst = players
    .filter(({ you }) => !you)
    .sort((a, b) => playerAt(view, b.seat).score - playerAt(view, a.seat).score);
  const passages: Passage[] = [
    {
      title: phrase('round', { round: Math.max(1, view.round) }),
      lines: situation(view, players, me),
    },
    ...(me ? [{ title: phrase('position.you'), lines: ownStanding(view, me) }] : []),
    {
      title: phrase('demands.title'),
      lines: faceUp(view).map((demand) => demandFor(demand, mine)),
    },
    {
      title: phrase('city.title'),
      lines: locationsOf(view.options).map((location) =>
        phrase('position.place', { place: placeIn(view, location) }),
      ),
    },
    ...leadersFirst.map(({ seat, name }) => ({
      title: phrase('position.player', { name }),
      lines: standing(view, seat),
    })),
  ];
  return passages.filter(({ lines }) => lines.length > 0);
}

function situation(view: View, players: readonly TablePlayer[], me: Seat | undefined): Phrase[] {
  const nameOf = (seat: Seat): string => players[seat - 1]!.name;
  if (view.phase === 'setup') return [phrase('position.setup')];
  if (view.phase === 'over') {
    const winner = winnerOf(view);
    return [winner ? phrase('position.won', { name: nameOf(winner) }) : phrase('position.drawn')];
  }

  const deciding = asked(view);
  const names = deciding.filter((seat) => seat !== me).map(nameOf);
  return [
    ...(me && deciding.includes(me) ? [question(view, me)] : []),
    phrase(view.cop === me ? 'position.youAreCop' : 'position.cop', { name: nameOf(view.cop!) }),
    ...(view.phase === 'interrogation' ? rooms(view) : []).map(({ location, seats }) =>
      phrase('position.questioned', { at: atPlace(location), names: seats.map(nameOf) }),
    ),
    ...(names.length > 0 ? [phrase(`waiting.${view.phase}`, { names })] : []),
  ];
}

function question(view: View, me: Seat): Phrase {
  const { phase, location, cop } = view;
  if (phase === 'plan') return phrase(`position.asked.${me === cop ? 'patrol' : 'visit'}`);
  if (phase === 'interrogation' && answersOpenTo(view, me).includes('bribe')) {
    return phrase('position.asked.mayBribe');
  }
  return phrase(`position.asked.${phase}`, location ? { at: atPlace(location) } : {});
}

function ownStanding(view: View, me: Seat): Phrase[] {
  const mine = playerAt(view, me);
  const items = itemsOf(mine);
  return [
    phrase('position.yourScore', { count: mine.score, goal: editionOf(view).winningScore }),
    phrase(items.length > 0 ? 'position.youHave' : 'position.youHaveNothing', { items }),
    ...choicesOf(view, me),
  ];
}

function standing(view: View, seat: Seat): Phrase[] {
  const player = playerAt(view, seat);
  const items = itemsOf(player);
  const past = view.pastAnswers[seat - 1]!;
  const count = sum(ANSWERS.map((answer) => past[answer]));
  return [
    phrase('position.score', { count: player.score }),
    phrase(items.length > 0 ? 'players.has' : 'position.hasNothing', { items }),
    ...choicesOf(view, seat),
    ...(count > 0 ? [phrase('position.record', { talked: past.talk, count })] : []),
  ];
}

/** Tonight's plan and answer, as far as the view knows them. */
function choicesOf(view: View, seat: Seat): Phrase[] {
  if (view.phase === 'over') return [];
  const plan = knownPlan(view, seat);
  const answer = knownAnswer(view, seat);
  return [
    plan && phrase(`position.${kindOf(plan)}`, { places: plan.map(thePlace) }),
    view.plans[seat - 1] === 'hidden' ? phrase('players.hasChosen') : undefined,
    answer && phrase('position.answer', { answer: phrase(`answers.${answer}`) }),
    view.answers[seat - 1] === 'hidden' ? phrase('position.hasAnswered') : undefined,
  ].filter((line) => line !== undefined);
}

/** A demand, and what the viewer lacks for it if they have a seat. */
export function demandFor(demand: Demand, mine: Player | undefined): Phrase {
  const card = phrase('demands.card', { ...inPoints(demand.points), items: itemsOf(demand) });
  if (!mine) return card;
  const outlook = canPay(mine, demand)
    ? phrase('position.canPay')
    : phrase('demands.lacking', { items: itemsOf(lacking(mine, demand)) });
  return phrase('position.demand', { card, outlook });
}

export const placeIn = (view: View, location: Location): Phrase =>
  phrase(view.closed.includes(location) ? 'city.closedPlace' : 'city.place', {
    name: phrase(`locations.${location}.name`),
    goods: goodsAt(view.options, location).map((good) => amountOf(good)),
    cash: view.cash[location - 1]!,
  });
