import { clsx } from 'clsx';
import { useRef, type ReactNode } from 'react';
import type { BoardProps } from '../../../ui/board.ts';
import { Flights, type Flight } from '../../../ui/Flights.tsx';
import { useBoardKeys } from '../../../ui/use-board-keys.ts';
import { useDoubleTapGuard } from '../../../ui/use-double-tap-guard.ts';
import { useLateTapGuard } from '../../../ui/use-late-tap-guard.ts';
import { winnerOf } from '../round.ts';
import type { Event, GangstersDilemma, View } from '../types.ts';
import { ItemIcon } from './art/goods.tsx';
import { City } from './city/City.tsx';
import { Demands } from './Demands.tsx';
import { Finale, Summary } from './Finale.tsx';
import { isBeforeReveal, lastNight, roomOf, roomsOnStage } from './night.ts';
import { Paper } from './Paper.tsx';
import { usePlanner } from './planner.ts';
import { Players } from './Players.tsx';
import { Dilemma } from './room/Dilemma.tsx';
import { Room } from './room/Room.tsx';
import { sceneOf } from './scene.ts';
import { overheard } from './secrets.ts';
import { transfersIn } from './transfers.ts';
import { Tray } from './tray/Tray.tsx';
import { useWords } from './use-words.ts';
import './board.css';
import './big-screen.css';
import './forced-colours.css';
import './items.css';

/** Of one kind in one transfer. More would be a swarm. */
const MOST_IN_FLIGHT = 5;

const flightsIn = (view: View, event: Event): Flight[] =>
  transfersIn(view, event).flatMap(({ item, count, from, to }) =>
    Array<Flight>(Math.min(count, MOST_IN_FLIGHT)).fill({
      from,
      to,
      art: <ItemIcon item={item} />,
    }),
  );

export function Board(props: BoardProps<GangstersDilemma>): ReactNode {
  const scene = sceneOf(props);
  const { view, beat, events, night, players, me, log, ending, skip } = scene;
  const t = useWords();
  const board = useRef<HTMLDivElement>(null);
  const onKeyDown = useBoardKeys(board);
  const planner = usePlanner(scene);
  const guardDoubleTaps = useDoubleTapGuard();
  const guardLateSkips = useLateTapGuard(Boolean(skip));

  const rooms = roomsOnStage(night, me?.seat);
  const myRoom = roomOf(rooms, me?.seat);
  const isUndecided = planner.toggle && planner.chosen.length === 0;
  const reported = isBeforeReveal(night) ? lastNight(events) : undefined;
  // On a phone the paper takes the cards' place, unless they have secrets to show.
  const hasSecrets = players.some(({ seat }) => overheard(scene, seat).length > 0);
  const isReading = reported && (me ? isUndecided : !hasSecrets);
  const winner = view.phase === 'over' ? players[winnerOf(view) - 1] : undefined;

  return (
    <div
      ref={board}
      className={clsx(
        'gd-board',
        view.phase === 'plan' && 'gd-planning',
        myRoom && 'gd-questioned',
        rooms.length > 0 && 'gd-under-the-lamp',
        isReading && 'gd-reading',
        ending && 'gd-over',
      )}
      onClickCapture={guardDoubleTaps}
      onKeyDown={onKeyDown}
    >
      <div className="gd-stage">
        <Demands scene={scene} inReach={planner.goods} />
        <City
          scene={scene}
          planner={planner}
          isCovered={rooms.length > 0 || winner !== undefined}
        />
        {rooms.length > 0 && (
          <div className="gd-rooms">
            {rooms.map((room) => (
              <Room key={room.location} room={room} scene={scene} />
            ))}
          </div>
        )}
        {winner && <Finale winner={winner} />}
      </div>
      <Players scene={scene} />
      <div
        className="gd-side"
        role="group"
        aria-label={t('tray')}
        tabIndex={-1}
        data-rest
        onClickCapture={guardLateSkips}
      >
        {ending ? (
          <div className="ending-panel">
            {ending}
            <Summary scene={scene} />
          </div>
        ) : (
          <div className="gd-tray">
            {myRoom ? (
              <Dilemma room={myRoom} scene={scene} />
            ) : (
              <Tray scene={scene} planner={planner} />
            )}
            <div className="gd-skip">{skip}</div>
          </div>
        )}
        {reported && <Paper night={reported} scene={scene} />}
        <div className="gd-log">{log}</div>
      </div>
      {beat && <Flights key={events.length} flights={flightsIn(view, beat.event)} />}
    </div>
  );
}
