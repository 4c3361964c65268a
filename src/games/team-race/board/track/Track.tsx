import { useRef, type MouseEvent, type ReactNode } from 'react';
import type { Seat } from '../../../../engine/game.ts';
import type { Event } from '../../events.ts';
import { MOST_PREVIEWED, type Landing } from '../previews.ts';
import { blowIn, type RaceScene } from '../scene.ts';
import type { Chooser } from '../use-chooser.ts';
import { useWords } from '../use-words.ts';
import { focusOf } from './focus.ts';
import { spotsOf, type Layout } from './layout.ts';
import { Piece, seatUnder } from './Piece.tsx';
import { Plates } from './Plates.tsx';
import { Road } from './Road.tsx';
import { Throw } from './Throw.tsx';
import { TrackInWords } from './TrackInWords.tsx';
import { Beam, Callout, Ghosts, Rebound, Trail } from './Trails.tsx';
import { useLayout } from './use-layout.ts';
import { Viewport } from './Viewport.tsx';
import './track.css';

/** With more targets than a usual table has, only the front runners get a ghost. */
const GHOSTS = { usual: 6, frontRunners: 3 };

interface TrackProps {
  scene: RaceScene;
  chooser: Chooser;
  onOpen: (seat: Seat) => void;
}

/** What to preview: the move pointed at, the one on a button, or where each target would land. */
function previewed({ waiting }: RaceScene, chooser: Chooser): Landing[] {
  const { pointed, finals, targets, otherwise, landingsOf } = chooser;
  const threat = waiting && blowIn(waiting) && otherwise;
  // Standing firm moves nobody, so the blow stays on show.
  const isStill = threat && pointed?.verb === 'play';
  const move = (isStill ? undefined : pointed) ?? threat ?? finals[0];
  if (move) return landingsOf(move);
  return [...targets]
    .flatMap(([target, [first]]) => landingsOf(first!).filter(({ seat }) => seat === target))
    .sort((a, b) => b.hops[0]!.from - a.hops[0]!.from)
    .slice(0, targets.size > GHOSTS.usual ? GHOSTS.frontRunners : undefined);
}

function aimIn(event: Event | undefined): [from: Seat, to: Seat] | undefined {
  const isAimed = event?.type === 'play' || event?.type === 'ability';
  return isAimed && event.target && event.target !== event.seat
    ? [event.seat, event.target]
    : undefined;
}

const isByMouse = ({ nativeEvent }: MouseEvent): boolean =>
  (nativeEvent as PointerEvent).pointerType === 'mouse';

function Race({ scene, chooser, onOpen, layout }: TrackProps & { layout: Layout }): ReactNode {
  const { view, beat, entrants, events } = scene;
  const t = useWords();
  const event = beat?.event;
  const hop = event?.type === 'move' ? event : undefined;
  const aim = aimIn(event);
  const spots = spotsOf(layout, view.racers);
  const travel = hop && { hop, from: spotsOf(layout, beat!.before.racers)[hop.seat - 1]! };
  const landings = previewed(scene, chooser);
  const trails = [hop ?? [], ...landings.map(({ hops }) => hops)].flat().slice(0, MOST_PREVIEWED);

  const onClick = (click: MouseEvent): void => {
    const seat = seatUnder(click);
    if (!seat) return;
    if (!chooser.targets.has(seat)) return onOpen(seat);
    const isAlone =
      view.racers.filter(({ square }) => square === entrants[seat - 1]!.square).length === 1;
    const isSure = isAlone || isByMouse(click) || chooser.picks.aimedAt === seat;
    chooser[isSure ? 'touchTarget' : 'aimAt'](seat);
  };
  const onPointerOver = (over: MouseEvent): void => {
    if (chooser.targets.size > 0 && isByMouse(over)) {
      chooser.point(chooser.targets.get(seatUnder(over))?.[0]);
    }
  };

  // The piece that matters now is drawn last, on top of the others.
  const front = hop?.seat ?? chooser.picks.aimedAt ?? view.active;
  const pieces = entrants.toSorted((a, b) => Number(a.seat === front) - Number(b.seat === front));

  return (
    <Viewport layout={layout} entrants={entrants} focus={focusOf(scene, layout, landings)}>
      <svg
        viewBox={`0 0 ${layout.width} ${layout.height}`}
        aria-hidden
        onClick={onClick}
        onPointerOver={onPointerOver}
      >
        <Road layout={layout} racers={entrants.length} start={t('track.start')} />
        {trails.map((shown, index) => (
          <Trail key={`${events.length} ${index}`} layout={layout} hop={shown} />
        ))}
        {trails.map((shown, index) => (
          <Rebound
            key={`${events.length} ${index}`}
            layout={layout}
            hop={shown}
            isPreview={shown !== hop}
          />
        ))}
        <Plates layout={layout} racers={view.racers} />
        {aim && <Beam key={events.length} from={spots[aim[0] - 1]!} to={spots[aim[1] - 1]!} />}
        {pieces.map((entrant) => (
          <Piece
            key={entrant.seat}
            entrant={entrant}
            layout={layout}
            spot={spots[entrant.seat - 1]!}
            travel={hop?.seat === entrant.seat ? travel : undefined}
            isActive={view.turn > 0 && view.active === entrant.seat}
            isTarget={
              chooser.targets.has(entrant.seat) &&
              (chooser.picks.aimedAt ?? entrant.seat) === entrant.seat
            }
            isShielded={event?.type === 'cancel' && event.hop.seat === entrant.seat}
          />
        ))}
        <Ghosts layout={layout} landings={landings} entrants={entrants} />
        {hop && hop.cause !== 'die' && hop.cause !== 'shift' && (
          <Callout key={events.length} layout={layout} hop={hop} maker={entrants[hop.by - 1]!} />
        )}
      </svg>
    </Viewport>
  );
}

export function Track(props: TrackProps): ReactNode {
  const area = useRef<HTMLDivElement>(null);
  const { track, exactFinish } = props.scene.view.edition;
  const layout = useLayout(area, track);
  return (
    <div ref={area} className="tr-track">
      {layout && <Race {...props} layout={layout} />}
      <Throw scene={props.scene} />
      {layout && <TrackInWords track={layout.track} exactFinish={exactFinish} />}
    </div>
  );
}
