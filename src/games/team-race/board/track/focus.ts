import type { Seat } from '../../../../engine/game.ts';
import type { Landing } from '../previews.ts';
import type { RaceScene } from '../scene.ts';
import { spotsOf, type Layout, type Point } from './layout.ts';
import { routeOf } from './route.ts';

/** Where the action is, the most important spot first. */
export function focusOf(scene: RaceScene, layout: Layout, landings: readonly Landing[]): Point[] {
  const { view, beat, waiting } = scene;
  const spotOf = (seat: Seat): Point => spotsOf(layout, view.racers)[seat - 1]!;
  const event = beat?.event;
  if (event?.type === 'move') return routeOf(layout, event).reverse();
  if (event?.type === 'cancel') return [spotOf(event.hop.seat)];
  if (event && 'target' in event && event.target) return [spotOf(event.target)];
  if (event?.type === 'turn' || event?.type === 'roll') return [spotOf(event.seat)];
  // Cards that change hands are no reason to look away.
  if (!waiting) return [];

  const [only, ...more] = landings;
  if (only && more.length === 0) return [layout.centreOf(only.square), spotOf(only.seat)];
  const { square } = view.racers[waiting.seat - 1]!;
  const inReach = Math.min(square + 6, layout.track.length);
  return [spotOf(waiting.seat), layout.centreOf(inReach)];
}
