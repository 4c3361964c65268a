// How much of a track to show at once, and which part.
import type { Size } from '../../../../ui/use-size.ts';
import { ORIGINAL } from '../../edition/original.ts';
import type { Track } from '../../edition/types.ts';
import { clamp, layoutOf, type Layout } from './layout.ts';

/** In pixels to a unit. At this a square is 38 pixels wide, which reads well on any screen. */
const READABLE = 0.38;
/** On a small screen, squares may be this share of the original's size. */
const LEAST_SHARE = 0.85;
/** In units, around what is kept in sight. */
const ELBOW_ROOM = 130;

const ORIGINAL_WIDTH = layoutOf(ORIGINAL.track, { width: 1, height: 2 }).width;

const isReadable = (scale: number, ofOriginal: number): boolean =>
  scale >= Math.min(READABLE, LEAST_SHARE * ofOriginal);

const scaleOf = (layout: Size, space: Size): number =>
  Math.min(space.width / layout.width, space.height / layout.height);

/** The track laid out for a space, with a `zoom` if all of it at once would be too small to read. */
export function layoutToRead(track: Track, space: Size): Layout {
  const layout = layoutOf(track, space);
  const usual = scaleOf(layoutOf(ORIGINAL.track, space), space);
  if (isReadable(scaleOf(layout, space), usual)) return layout;

  const zoom = Math.max(usual, READABLE);
  // Scrolling one way is easier than two, so whole rows are fitted in if they can be.
  const rows = layoutOf(track, { width: space.width / zoom, height: layout.height });
  const toFit = space.width / rows.width;
  const fits = isReadable(toFit, space.width / ORIGINAL_WIDTH);
  return { ...rows, zoom: fits ? Math.min(zoom, toFit) : zoom };
}

/** Where along one axis a window should start, to show these spots. It stays put if it can. */
export function scrollToShow(spots: readonly number[], start: number, size: number): number {
  const [first] = spots;
  if (first === undefined) return start;
  const room = Math.min(ELBOW_ROOM, size / 2);
  const [low, high] = [Math.min(...spots) - room, Math.max(...spots) + room];
  if (low >= start && high <= start + size) return start;
  return clamp((low + high - size) / 2, first + room - size, first - room);
}
