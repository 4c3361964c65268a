import { useMemo, useRef, type MouseEvent, type ReactNode } from 'react';
import type { Seat } from '../../../../engine/game.ts';
import { useSize } from '../../../../ui/use-size.ts';
import type { Event } from '../../events.ts';
import type { Landing } from '../previews.ts';
import type { RaceScene } from '../scene.ts';
import type { Chooser } from '../use-chooser.ts';
import { useWords } from '../use-words.ts';
import { layoutOf, spotsOf, type Layout } from './layout.ts';
import { Piece } from './Piece.tsx';
import { Road } from './Road.tsx';
import { Beam, Callout, Ghosts, Trail } from './Trails.tsx';
import './track.css';

/** More would hide the track, so only the front runners get one. The teams' list shows them all. */
const MOST_GHOSTS = 6;

interface TrackProps {
  scene: RaceScene;
  chooser: Chooser;
  onOpen: (seat: Seat) => void;
}

/** What to preview: the move pointed at, the one on a button, or where each target would land. */
function previewed({ waiting }: RaceScene, chooser: Chooser): Landing[] {
  const { pointed, finals, targets, otherwise, landingsOf } = chooser;
  const threat = waiting?.type === 'standFirm' ? otherwise : undefined;
  const move = pointed ?? threat ?? finals[0];
  if (move) return landingsOf(move);
  return [...targets]
    .flatMap(([target, [first]]) => landingsOf(first!).filter(({ seat }) => seat === target))
    .sort((a, b) => b.hops[0]!.from - a.hops[0]!.from)
    .slice(0, MOST_GHOSTS);
}

function aimIn(event: Event | undefined): [from: Seat, to: Seat] | undefined {
  const isAimed = event?.type === 'play' || event?.type === 'ability';
  return isAimed && event.target && event.target !== event.seat
    ? [event.seat, event.target]
    : undefined;
}

function Race({ scene, chooser, onOpen, layout }: TrackProps & { layout: Layout }): ReactNode {
  const { view, beat, entrants, events } = scene;
  const t = useWords();
  const event = beat?.event;
  const hop = event?.type === 'move' ? event : undefined;
  const aim = aimIn(event);
  const spots = spotsOf(layout, view.racers);
  const travel = hop && { hop, from: spotsOf(layout, beat!.before.racers)[hop.seat - 1]! };
  const landings = previewed(scene, chooser);

  const onClick = ({ target, nativeEvent }: MouseEvent): void => {
    const seat = Number((target as Element).closest<SVGElement>('[data-seat]')?.dataset.seat);
    if (!seat) return;
    if (!chooser.targets.has(seat)) return onOpen(seat);
    // In a crowd a thumb could hit the wrong piece, and the list of teams is there for that.
    const isSure =
      (nativeEvent as PointerEvent).pointerType === 'mouse' || spots[seat - 1]!.scale > 0.8;
    if (isSure) chooser.touchTarget(seat);
  };

  // The piece that matters now is drawn last, on top of the others.
  const front = hop?.seat ?? view.active;
  const pieces = entrants.toSorted((a, b) => Number(a.seat === front) - Number(b.seat === front));

  return (
    <svg
      viewBox={`0 0 ${layout.width} ${layout.height}`}
      role="img"
      aria-label={t('track.title')}
      onClick={onClick}
      onPointerOver={({ target }) => {
        const seat = Number((target as Element).closest<SVGElement>('[data-seat]')?.dataset.seat);
        if (chooser.targets.size > 0) chooser.point(chooser.targets.get(seat)?.[0]);
      }}
    >
      <Road layout={layout} start={t('track.start')} />
      {[...(hop ? [hop] : []), ...landings.flatMap(({ hops }) => hops)].map((shown, index) => (
        <Trail key={`${events.length} ${index}`} layout={layout} hop={shown} />
      ))}
      <Ghosts layout={layout} landings={landings} entrants={entrants} />
      {aim && <Beam key={events.length} from={spots[aim[0] - 1]!} to={spots[aim[1] - 1]!} />}
      {pieces.map((entrant) => (
        <Piece
          key={entrant.seat}
          entrant={entrant}
          layout={layout}
          spot={spots[entrant.seat - 1]!}
          travel={hop?.seat === entrant.seat ? travel : undefined}
          isActive={view.turn > 0 && view.active === entrant.seat}
          isTarget={chooser.targets.has(entrant.seat)}
          isShielded={event?.type === 'cancel' && event.hop.seat === entrant.seat}
        />
      ))}
      {hop && hop.cause !== 'die' && hop.cause !== 'shift' && (
        <Callout key={events.length} layout={layout} hop={hop} maker={entrants[hop.by - 1]!} />
      )}
    </svg>
  );
}

export function Track(props: TrackProps): ReactNode {
  const area = useRef<HTMLDivElement>(null);
  const size = useSize(area);
  // Each position brings its own copy of the track, and drawing it again is slow.
  const track = JSON.stringify(props.scene.view.edition.track);
  const layout = useMemo(
    () => size && layoutOf(JSON.parse(track) as Layout['track'], size),
    [track, size],
  );
  return (
    <div ref={area} className="tr-track">
      {layout && <Race {...props} layout={layout} />}
    </div>
  );
}
