import type { ReactNode } from 'react';
import { Icon } from '../../../ui/Icon.tsx';
import { Pawn, pawnStyle } from '../../../ui/Pawn.tsx';
import { Spoken } from '../../../ui/Spoken.tsx';
import { Mascot } from '../board/art/Mascot.tsx';
import { teamName } from '../board/describe.ts';
import { useRoving } from '../board/use-roving.ts';
import { useSandboxWords, type Editing } from './editing.ts';

/** The racers in the order of play. One of them is chosen, to be set up. */
export function Seats({ edition, situation, entrants, chosen, choose }: Editing): ReactNode {
  const t = useSandboxWords();
  return (
    <div className="tr-seats" {...useRoving()} aria-label={t('seats')}>
      {entrants.map((entrant) => {
        const { seat, name, square, pawn, character } = entrant;
        return (
          <button
            key={seat}
            style={pawnStyle(pawn)}

            aria-pressed={entrant === chosen}
            aria-current={seat === situation.first || undefined}
            title={name}
            onClick={() => choose(seat)}
          >
            <Spoken text={t('seat', { name, team: teamName(entrant), square })}>
              <Mascot edition={edition} character={character!} />
              <b>
                <Pawn pawn={pawn} />
                {square}
              </b>
              {seat === situation.first && <Icon name="flag" />}
            </Spoken>
          </button>
        );
      })}
    </div>
  );
}
