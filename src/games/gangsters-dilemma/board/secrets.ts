// The choices that a view holds before they are revealed: the viewer's own, or in a replay everyone's.
import type { Seat } from '../../../engine/game.ts';
import type { Answer, Hidden, Location, Plan, View } from '../types.ts';
import { ofType } from './night.ts';
import type { CityScene } from './scene.ts';

const known = <Choice>(choice: Choice | Hidden | null | undefined): Choice | undefined =>
  choice === 'hidden' ? undefined : (choice ?? undefined);

export const knownPlan = (view: View, seat: Seat): Plan | undefined => known(view.plans[seat - 1]);

export const knownAnswer = (view: View, seat: Seat): Answer | undefined =>
  known<Answer>(view.answers[seat - 1]);

/** Where someone else means to go, on cards that have yet to be turned. */
export function overheard({ view, night, me }: CityScene, seat: Seat): Location[] {
  if (seat === me?.seat) return [];
  const turned = [...ofType(night, 'visit'), ...ofType(night, 'patrol')];
  return (knownPlan(view, seat) ?? []).filter(
    (location) => !turned.some((card) => card.seat === seat && card.location === location),
  );
}
