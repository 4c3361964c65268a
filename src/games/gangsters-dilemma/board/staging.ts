import type { BoardModule } from '../../../ui/board.ts';
import { isMarket } from '../city.ts';
import { GOODS, lootOf } from '../goods.ts';
import { TAKINGS } from '../numbers.ts';
import type { Event, EventType, GangstersDilemma, Player, View } from '../types.ts';
import { changeFor } from './transfers.ts';

const playersAfter = (view: View, event: Event): Player[] =>
  view.players.map((player, index) => {
    const change = changeFor(view, index + 1, [event]);
    const loot = lootOf(player.loot);
    for (const good of GOODS) loot[good] += change[good];
    return { cash: player.cash + change.cash, score: player.score + change.points, loot };
  });

/** Only what the board reads from a view. The night's comings and goings it reads from events. */
export function stage(view: View, event: Event): View {
  return { ...view, players: playersAfter(view, event), ...otherChanges(view, event) };
}

function otherChanges({ plans, answers, cash, demands }: View, event: Event): Partial<View> {
  switch (event.type) {
    case 'plan':
      return { plans: plans.with(event.seat - 1, event.plan ?? 'hidden') };
    case 'answer':
      return { answers: answers.with(event.seat - 1, event.answer ?? 'hidden') };
    case 'looting': {
      const index = event.location - 1;
      return { cash: cash.with(index, cash[index]! - event.share * event.seats.length) };
    }
    case 'deliver':
      return { demands: demands.toSpliced(event.slot, 1), gap: event.slot };
    case 'demand':
      return { demands: demands.toSpliced(event.slot, 0, event.demand), gap: demands.length + 1 };
    case 'cleanUp':
      return {
        closed: event.closed,
        cash: cash.map((pile, index) => (isMarket(index + 1) ? pile : pile + TAKINGS)),
        plans: plans.map(() => null),
        answers: answers.map(() => null),
        // Nobody is asked anything until the next round begins.
        phase: 'deliver',
        queue: [],
      };
    case 'round':
      return { round: event.round, cop: event.cop, phase: 'plan' };
    case 'win':
    case 'draw':
      return { phase: 'over' };
    default:
      return {};
  }
}

type Cue = BoardModule<GangstersDilemma>['cue'];

// The style sheets' animations fit within these times.
const CUES: Record<EventType, ReturnType<Cue>> = {
  cop: { ms: 600 },
  demand: { ms: 550, sound: 'card' },
  round: { ms: 250 },
  plan: { ms: 120, sound: 'card' },
  answer: { ms: 250, sound: 'card' },
  visit: { ms: 560, sound: 'card' },
  patrol: { ms: 1050, sound: 'siren' },
  interrogation: { ms: 700, sound: 'thud' },
  statements: { ms: 1500, sound: 'card' },
  bribe: { ms: 1400, sound: 'coins' },
  bust: { ms: 1900, sound: 'thud' },
  looting: { ms: 1050, sound: 'coins' },
  market: { ms: 1050, sound: 'step' },
  deliver: { ms: 1700, sound: 'cheer' },
  withhold: { ms: 900 },
  cleanUp: { ms: 1100 },
  win: { ms: 600, sound: 'fanfare' },
  draw: { ms: 600, sound: 'settle' },
};

/** The time from one suspect's statement to the next. */
const STATEMENT_MS = 550;

export const afterStatements = (count: number): string => `${count * STATEMENT_MS}ms`;

const isUneventful = (event: Event): boolean =>
  (event.type === 'cleanUp' && event.closed.length === 0) ||
  (event.type === 'looting' && event.share === 0 && event.good === null);

export const cue: Cue = (event) => {
  if (isUneventful(event)) return { ms: 350 };
  const { ms, sound } = CUES[event.type];
  return { ms: event.type === 'statements' ? ms + STATEMENT_MS * event.seats.length : ms, sound };
};

export const thinkingMs = ({ phase }: View): number => (phase === 'plan' ? 130 : 450);
