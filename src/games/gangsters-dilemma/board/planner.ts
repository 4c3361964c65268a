import { useState } from 'react';
import type { AdvisedMove } from '../../../ui/advised.ts';
import { goodsAt } from '../city.ts';
import type { Good, Location, Move, Plan } from '../types.ts';
import { isBeforeReveal } from './night.ts';
import type { CityScene } from './scene.ts';

/** The plan that the viewer is making. It is chosen in the city and confirmed in the tray. */
export interface Planner {
  /** The locations to mark as the viewer's, until the reveal. */
  readonly chosen: Plan;
  /** The goods that the location in question would bring. */
  readonly goods: readonly Good[];
  readonly pointAt: (location: Location | undefined) => void;
  /** The advised plans that are nearest to what has been chosen. */
  readonly advised: readonly AdvisedMove<Plan>[];
  /** Absent unless a plan is due. */
  readonly toggle?: (location: Location) => void;
  /** Absent until the plan is whole. */
  readonly confirm?: () => void;
}

function nearest(advised: readonly AdvisedMove<Move>[], drafted: Plan): AdvisedMove<Plan>[] {
  const plans = advised.flatMap(({ move, share }) =>
    'plan' in move ? { move: move.plan, share } : [],
  );
  const overlaps = plans.map(({ move }) => move.filter((place) => drafted.includes(place)).length);
  return plans.filter((_, index) => overlaps[index] === Math.max(...overlaps));
}

export function usePlanner({ view, me, night, legal, advised = [], play }: CityScene): Planner {
  const [draft, setDraft] = useState({ round: 0, plan: [] as Plan });
  const [pointedAt, pointAt] = useState<Location>();
  const drafted = draft.round === view.round ? draft.plan : [];
  const plans = legal.filter((move) => 'plan' in move);

  if (plans.length === 0) {
    const sent = me && view.plans[me.seat - 1];
    const isSecret = night.length > 0 && isBeforeReveal(night);
    const chosen = sent && sent !== 'hidden' ? sent : drafted;
    return { chosen: isSecret ? chosen : [], goods: [], advised: [], pointAt };
  }

  const size = plans[0]!.plan.length;
  const move = plans.find(({ plan }) => plan.every((location) => drafted.includes(location)));
  const inQuestion = me!.seat === view.cop ? undefined : (pointedAt ?? drafted[0]);
  return {
    chosen: drafted,
    goods: inQuestion ? goodsAt(view.options, inQuestion) : [],
    advised: nearest(advised, drafted),
    pointAt,
    toggle(location) {
      const others = drafted.filter((other) => other !== location);
      const plan = drafted.includes(location) ? others : [...others, location].slice(-size);
      setDraft({ round: view.round, plan });
    },
    confirm: move && (() => play(move)),
  };
}
