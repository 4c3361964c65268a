// The track winds upward: square 1 is bottom left, and each row runs against the one below.
import type { Track } from './edition/types.ts';

/** From 0 at the bottom. */
export const rowOf = ({ width }: Track, square: number): number => Math.floor((square - 1) / width);

/** From 0 at the left. */
export function columnOf(track: Track, square: number): number {
  const along = (square - 1) % track.width;
  return rowOf(track, square) % 2 === 0 ? along : track.width - 1 - along;
}

/** The square some rows straight up, or down if negative, if the track has one. */
export function squareAbove(track: Track, square: number, rows = 1): number | undefined {
  const row = rowOf(track, square) + rows;
  const column = columnOf(track, square);
  const found = row * track.width + (row % 2 === 0 ? column + 1 : track.width - column);
  return row >= 0 && found <= track.length ? found : undefined;
}

/** A place is how far a piece has come. Only one that turns round gets past the last square. */
export const squareAt = ({ length }: Track, place: number): number =>
  place > length ? 2 * length - place : place;

export const lastPlaceOf = ({ length }: Track, turnsRound: boolean): number =>
  turnsRound ? 2 * length - 1 : length;

export const shareOf = ({ length }: Track, percent: number, round = Math.floor): number =>
  round((length * percent) / 100);
