import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Pawn, pawnStyle } from '../../../../ui/Pawn.tsx';
import { fromCopsLeft } from '../../seats.ts';
import type { Location } from '../../types.ts';
import { Building } from '../art/buildings.tsx';
import { Badge } from '../art/figures.tsx';
import type { CityScene } from '../scene.ts';
import { overheard } from '../secrets.ts';
import './cards.css';

interface CardProps {
  pawn: number;
  isPatrol: boolean;
  /** Without it, the card lies face down. */
  location?: Location;
  /** The viewer sees its face, but to the table it is still a secret. */
  isOverheard?: boolean;
}

export function Card({ pawn, isPatrol, location, isOverheard }: CardProps): ReactNode {
  const mark = isPatrol ? <Badge /> : <Pawn pawn={pawn} />;
  return (
    <span
      className={clsx(
        'gd-card',
        isPatrol && 'gd-patrol',
        location && 'gd-face-up',
        isOverheard && 'gd-overheard',
      )}
      style={pawnStyle(pawn)}
      aria-hidden
    >
      <span className="gd-card-back">{mark}</span>
      <span className="gd-card-face">
        {location && <Building location={location} />}
        <b>{location}</b>
        {mark}
      </span>
    </span>
  );
}

/** The cards on the table, in the order in which they are turned. */
export function Cards({ scene }: { scene: CityScene }): ReactNode {
  const { view, night, players } = scene;
  const turned = night.filter((event) => event.type === 'visit' || event.type === 'patrol');
  const seats = [...fromCopsLeft(view), view.cop!];
  return (
    <div className="gd-cards" aria-hidden>
      {seats.map((seat, index) => {
        const { name, pawn } = players[seat - 1]!;
        const shown = turned[index]?.location;
        // The cop's two cards come last, and are turned from the left.
        const secret = shown
          ? undefined
          : overheard(scene, seat).at(index === seats.length - 1 ? -1 : 0);
        return (
          <div key={index} className="gd-card-slot">
            <span>
              {view.plans[seat - 1] === null ? (
                <Pawn pawn={pawn} />
              ) : (
                <Card
                  pawn={pawn}
                  isPatrol={seat === view.cop}
                  location={shown ?? secret}
                  isOverheard={secret !== undefined}
                />
              )}
            </span>
            <bdi className="one-line">{name}</bdi>
          </div>
        );
      })}
    </div>
  );
}
