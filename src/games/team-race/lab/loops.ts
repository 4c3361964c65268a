import type { Phrase } from '../../../engine/language.ts';
import { isCard } from '../cards.ts';
import type { Event } from '../events.ts';
import { abilityTitle, cardName } from '../phrases.ts';

/** The last events before the move cap are all of the loop itself. */
const EVENTS_TO_READ = 100;
const MOST_SQUARES_NAMED = 8;

function causeName(cause: string): Phrase {
  if (cause === 'die' || cause === 'shift') return { key: `lab.causes.${cause}` };
  return isCard(cause) ? cardName(cause) : abilityTitle(cause);
}

export function loopAt(events: readonly Event[], index: number): Phrase | undefined {
  if (events[index]!.type !== 'moveCap') return undefined;
  const moves = events
    .slice(Math.max(0, index - EVENTS_TO_READ), index)
    .filter((event) => event.type === 'move');
  const causes = [...new Set(moves.map(({ cause }) => cause))].map(causeName);
  const squares = [...new Set(moves.map((move) => move.squares[1]))]
    .slice(-MOST_SQUARES_NAMED)
    .sort((a, b) => a - b);
  return { key: 'lab.loop', values: { causes, squares: squares.map(String) } };
}
