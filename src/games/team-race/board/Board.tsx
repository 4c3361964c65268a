import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import type { BoardProps } from '../../../ui/board.ts';
import { Flights } from '../../../ui/Flights.tsx';
import { useDoubleTapGuard } from '../../../ui/use-double-tap-guard.ts';
import type { TeamRace } from '../types.ts';
import { Backdrop } from './art/Backdrop.tsx';
import { Meadow } from './art/Meadow.tsx';
import { Dialogs, type Subject } from './Dialogs.tsx';
import { Draft } from './Draft.tsx';
import { flightsIn } from './flights.tsx';
import { Finale, Summary, Welcome } from './Overlays.tsx';
import { Roster } from './Roster.tsx';
import { sceneOf } from './scene.ts';
import { Spotlight } from './Spotlight.tsx';
import { Track } from './track/Track.tsx';
import { Caption } from './tray/Caption.tsx';
import { Tray } from './tray/Tray.tsx';
import { useChooser } from './use-chooser.ts';
import { useGuidedFocus } from './use-guided-focus.ts';
import { useWords } from './use-words.ts';
import './board.css';
import './big-screen.css';
import './forced-colours.css';

export function Board(props: BoardProps<TeamRace>): ReactNode {
  const scene = sceneOf(props);
  const { view, beat, events, entrants, legal, pauseMs, log, ending } = scene;
  const t = useWords();
  const chooser = useChooser(scene);
  const focus = useGuidedFocus(scene, chooser);
  const [hasMet, setMet] = useState(false);
  const [hasCheered, setCheered] = useState(false);
  const guardDoubleTaps = useDoubleTapGuard();
  const [subject, open] = useState<Subject>();

  const { length, width } = view.edition.track;
  const isDrafting = view.cast.length < entrants.length;
  const winner = view.winner === null ? undefined : entrants[view.winner - 1];
  // A question that runs out must not do so behind a dialog.
  const isUrgent = pauseMs !== undefined && legal.length > 1;

  return (
    <>
      <div
        className={clsx('tr-board', ending && 'tr-over', isDrafting && 'tr-drafting')}
        onClickCapture={guardDoubleTaps}
        {...focus}
      >
        {isDrafting ? <Backdrop /> : <Meadow />}
        <div className="tr-stage">
          <h2 className="for-screen-readers">
            {isDrafting ? t('options.characters.title') : t('track.about', { length, width })}
          </h2>
          {isDrafting ? (
            <Draft scene={scene} />
          ) : (
            <Track scene={scene} chooser={chooser} onOpen={open} />
          )}
          {!hasMet && <Welcome scene={scene} onClose={() => setMet(true)} />}
          {winner && !hasCheered && (
            <Finale scene={scene} winner={winner} onClose={() => setCheered(true)} />
          )}
        </div>
        <div className="tr-teams">
          <h2 className="for-screen-readers">{t('roster.title')}</h2>
          <Roster scene={scene} chooser={chooser} onOpen={open} />
          <Spotlight scene={scene} />
        </div>
        <div className="tr-side">
          {ending ? (
            <div className="ending-panel" tabIndex={-1} data-rest>
              {ending}
              <Summary scene={scene} />
            </div>
          ) : (
            <>
              <h2 className="for-screen-readers">{t(scene.me ? 'tray.title' : 'position.now')}</h2>
              <Caption scene={scene} chooser={chooser} onOpenDeck={() => open('deck')} />
              {!isDrafting && (
                <Tray scene={scene} chooser={chooser} onOpenAnswers={() => open('answers')} />
              )}
            </>
          )}
          <div className="tr-log">{log}</div>
        </div>
        {beat && <Flights key={events.length} flights={flightsIn(beat.event)} />}
      </div>
      {subject && !isUrgent && (
        <Dialogs key={subject} scene={scene} subject={subject} onOpen={open} />
      )}
    </>
  );
}
