import { useEffect, useState, useSyncExternalStore } from 'react';
import { playSound } from '../../ui/sound.ts';
import { pace } from '../../ui/speed.ts';
import { formatPlace, readPlace } from './place.ts';
import { Projector, type Projection } from './projector.ts';
import type { Reel } from './viewing.ts';

/** Safari refuses more than about three changes of address a second. */
const ADDRESS_DELAY_MS = 350;

export function useProjector({ recording, film, board }: Reel): [Projector, Projection] {
  const [projector] = useState(() => {
    const { frame, eyes } = readPlace(location.search, recording.record.players);
    return new Projector(film, { board, pace, playSound }, frame, eyes);
  });
  const projection = useSyncExternalStore(projector.subscribe, projector.getState);

  const query = formatPlace(projection);
  useEffect(() => {
    const note = (): void =>
      history.replaceState(null, '', location.pathname + query + location.hash);
    const timer = setTimeout(note, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [query]);
  return [projector, projection];
}
