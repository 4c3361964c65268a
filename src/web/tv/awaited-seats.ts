import type { Seat } from '../../engine/game.ts';
import type { PlaybackState } from '../table/playback.ts';

/**
 * Whom the position on screen waits for. Someone whose move is being shown has answered, and is
 * named only if nobody else is left.
 */
export function awaitedOnScreen({ position, scene, backlog }: PlaybackState): {
  seats: readonly Seat[];
  hasPlayed: boolean;
} {
  const mover = scene.beat && backlog[0]?.seat;
  const others = position.waitingFor.filter((seat) => seat !== mover);
  const hasPlayed = others.length === 0;
  return { seats: hasPlayed ? position.waitingFor : others, hasPlayed };
}
