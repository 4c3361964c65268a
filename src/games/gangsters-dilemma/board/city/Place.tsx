import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { say, type Phrase } from '../../../../engine/language.ts';
import { markAdvised } from '../../../../ui/advised.ts';
import { pawnStyle } from '../../../../ui/Pawn.tsx';
import { Spoken } from '../../../../ui/Spoken.tsx';
import { goodsAt } from '../../city.ts';
import type { Location } from '../../types.ts';
import { Building } from '../art/buildings.tsx';
import { PoliceCar } from '../art/figures.tsx';
import { Gangster } from '../art/Gangster.tsx';
import { ItemIcon } from '../art/goods.tsx';
import { StreetLamp } from '../art/street.tsx';
import { placeIn } from '../describe.ts';
import { bustOf, ofType } from '../night.ts';
import type { Planner } from '../planner.ts';
import { outlookAt } from '../prospects.ts';
import type { CityScene } from '../scene.ts';
import { overheard } from '../secrets.ts';
import { anchors } from '../transfers.ts';
import { useWords } from '../use-words.ts';
import './place.css';
import './pavement.css';

interface PlaceProps {
  location: Location;
  scene: CityScene;
  planner: Planner;
}

export function Place({ location, scene, planner }: PlaceProps): ReactNode {
  const t = useWords();
  const { view, beat, me } = scene;
  const goods = goodsAt(view.options, location);
  const cash = view.cash[location - 1]!;
  const name = t(`locations.${location}.name`);
  const isClosed = view.closed.includes(location);
  const isChosen = planner.chosen.includes(location);
  const event = beat && 'location' in beat.event && beat.event.location === location && beat.event;

  return (
    <button
      className={clsx(
        'gd-place',
        isClosed && 'gd-closed',
        isChosen && 'gd-chosen',
        event && 'gd-lit',
      )}
      style={me && pawnStyle(me.pawn)}
      data-anchor={anchors.location(location)}
      data-primary
      {...markAdvised(planner.advised, (plan) => !isChosen && plan.includes(location))}
      disabled={isClosed || !planner.toggle}
      aria-pressed={isChosen}
      aria-description={notesOn(location, scene, planner)
        .map((note) => say(t, note))
        .join(' ')}
      aria-keyshortcuts={String(location)}
      onClick={() => planner.toggle?.(location)}
      onPointerEnter={({ pointerType }) => pointerType === 'mouse' && planner.pointAt(location)}
      onFocus={() => planner.pointAt(location)}
      onBlur={() => planner.pointAt(undefined)}
      onPointerLeave={() => planner.pointAt(undefined)}
    >
      <Spoken text={say(t, placeIn(view, location))}>
        <StreetLamp />
        <Building location={location} />
        <span className="gd-place-goods">
          {goods.map((good) => (
            <ItemIcon key={good} item={good} />
          ))}
          <b key={cash} className={clsx('gd-cash', cash === 0 && 'gd-none')}>
            +${cash}
          </b>
        </span>
        <span className="gd-place-name">
          <b>{location}</b>
          <span className="one-line">{name}</span>
        </span>
        {isClosed && <span className="gd-barrier">{t('city.closed')}</span>}
        <Pavement location={location} scene={scene} isChosen={isChosen} />
        {event && event.type === 'bust' && (
          <span key={event.seat} className="gd-stamp">
            {t('fates.busted')}
          </span>
        )}
      </Spoken>
    </button>
  );
}

/** For a screen reader: what robbing this place would bring, or else who is on its pavement. */
function notesOn(location: Location, scene: CityScene, planner: Planner): Phrase[] {
  const { view, night, me, names } = scene;
  const mayRob = planner.toggle && me!.seat !== view.cop && !view.closed.includes(location);
  if (mayRob) return outlookAt(scene, location);
  const here = (type: 'visit' | 'patrol'): string[] =>
    ofType(night, type)
      .filter((card) => card.location === location)
      .map(({ seat }) => names[seat - 1]!);
  return [
    ...(here('visit').length > 0
      ? [{ key: 'city.visitors', values: { names: here('visit') } }]
      : []),
    ...(here('patrol').length > 0 ? [{ key: 'city.patrolled' }] : []),
  ];
}

/** Who is here tonight. Before the reveal, only those whose plans the viewer knows. */
function Pavement(props: { location: Location; scene: CityScene; isChosen: boolean }): ReactNode {
  const { location, scene, isChosen } = props;
  const { view, night, players, me } = scene;
  const isCop = me?.seat === view.cop;
  const visitors = ofType(night, 'visit').filter((visit) => visit.location === location);
  const seats = isChosen && !isCop ? [me!.seat] : visitors.map(({ seat }) => seat);
  const hasCar = ofType(night, 'patrol').some((patrol) => patrol.location === location);
  const onTheirWay = players.filter(({ seat }) => overheard(scene, seat).includes(location));

  return (
    <span className="gd-pavement">
      {seats.map((seat) => (
        <span key={seat} className={clsx('gd-visitor', bustOf(night, seat) && 'gd-behind-bars')}>
          <Gangster pawn={players[seat - 1]!.pawn} mood={bustOf(night, seat) && 'glum'} />
        </span>
      ))}
      {onTheirWay.map(({ seat, pawn }) => (
        <span key={seat} className={clsx('gd-intent', seat !== view.cop && 'gd-visitor')}>
          {seat === view.cop ? <PoliceCar /> : <Gangster pawn={pawn} />}
        </span>
      ))}
      {(hasCar || (isChosen && isCop)) && <PoliceCar />}
    </span>
  );
}
