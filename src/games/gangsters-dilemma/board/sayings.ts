import type { Seat } from '../../../engine/game.ts';
import type { Phrase } from '../../../engine/language.ts';
import { openLocations } from '../city.ts';
import { answersOpenTo, rooms } from '../interrogation.ts';
import type { View } from '../types.ts';

const plain = (...names: string[]): Phrase[] => names.map((name) => ({ key: `sayings.${name}` }));

function whilePlanning(view: View, seat: Seat): Phrase[] {
  const promises = seat === view.cop ? ['patrol', 'spare'] : ['visit', 'avoid'];
  const aboutPlaces = promises.flatMap((name) =>
    openLocations(view).map((place) => ({ key: `sayings.${name}`, values: { place } })),
  );
  return [...aboutPlaces, ...plain('deal', 'doubt')];
}

function underTheLamp(view: View, seat: Seat): Phrase[] {
  if (seat === view.cop) return plain('confess', 'price', 'sellOut');
  const isSuspect = rooms(view).some(({ seats }) => seats.includes(seat));
  if (!isSuspect) return plain('dontTalk', 'sellOut', 'doubt');
  const canBribe = answersOpenTo(view, seat).includes('bribe');
  return plain('silent', 'dontTalk', ...(canBribe ? ['bribe'] : []), 'threat', 'deal', 'doubt');
}

/** They follow from public facts alone, so a glance at the list shows nobody's choice. */
export function sayings(view: View, seat: Seat): Phrase[] {
  if (view.phase === 'plan') return whilePlanning(view, seat);
  if (view.phase === 'interrogation') return underTheLamp(view, seat);
  return view.phase === 'setup' ? [] : plain('keptWord', 'betrayed', 'business');
}
