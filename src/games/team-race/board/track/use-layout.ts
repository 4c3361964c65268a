import { useMemo, type RefObject } from 'react';
import { useSize } from '../../../../ui/use-size.ts';
import type { Track } from '../../edition/types.ts';
import type { Layout } from './layout.ts';
import { layoutToRead } from './window.ts';

/** The track laid out for an element, once that has a size. */
export function useLayout(area: RefObject<HTMLElement | null>, track: Track): Layout | undefined {
  const size = useSize(area);
  // Each position brings its own copy of the track, and drawing it again is slow.
  const text = JSON.stringify(track);
  return useMemo(() => size && layoutToRead(JSON.parse(text) as Track, size), [text, size]);
}
