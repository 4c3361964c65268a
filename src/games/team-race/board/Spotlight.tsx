import type { ReactNode } from 'react';
import { Pond } from './art/Meadow.tsx';
import { CharacterCard } from './cards/CharacterCard.tsx';
import type { RaceScene } from './scene.ts';

/** More players than this leave no room. */
const MOST_PLAYERS = 6;

/** Under the teams on a wide screen: the viewer's character, or for a watcher the one in play. */
export function Spotlight({ scene: { view, me, entrants } }: { scene: RaceScene }): ReactNode {
  const character = (me ?? entrants[view.active - 1])?.character;
  return (
    // The player's button leads to the same card.
    <div className="tr-spotlight" aria-hidden>
      <div>
        <Pond />
      </div>
      {character && entrants.length <= MOST_PLAYERS && (
        <CharacterCard edition={view.edition} character={character} />
      )}
    </div>
  );
}
