import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { BoardModule } from '../../ui/board.ts';
import type { Lesson } from '../../ui/lesson.ts';
import { usePageTitle } from '../me/title.ts';
import { Announcer } from '../table/Announcer.tsx';
import { Log } from '../table/Log.tsx';
import { openPrompt } from '../table/playback.ts';
import { useSkipButton } from '../table/use-skip-button.tsx';
import { useCast } from './cast.ts';
import { Coach } from './Coach.tsx';
import { Graduation } from './Graduation.tsx';
import { LessonBar } from './LessonBar.tsx';
import { Pointers } from './Pointers.tsx';
import { nextControls } from './targets.ts';
import { Tutor } from './tutor.ts';
import { useRealGame } from './use-real-game.ts';
import '../table/table.css';
import './lesson.css';

/** Where a step asks for no move, the way on is a button of the page's own. */
const WAY_ON = [['.lesson-way-on']];

export function LessonScreen({ board, lesson }: { board: BoardModule; lesson: Lesson }): ReactNode {
  const { id: game, moves } = board.game;
  const { t } = useTranslation();
  const [tutor] = useState(() => new Tutor(board, lesson));
  const state = useSyncExternalStore(tutor.subscribe, tutor.getState);
  const { playback, step, isPlaying, isFinished, take, earlierEvents } = state;
  const { scene } = playback;
  const players = useCast(board, lesson, scene.view);
  const realGame = useRealGame(game, lesson);

  const title = t('pageTitle', { ns: 'learn', title: t('title', { ns: game }) });
  usePageTitle(title);

  const story = { board, players, events: [...earlierEvents, ...scene.events] };
  const skip = useSkipButton(playback, tutor.skip);

  return (
    <div className="lesson-page" data-step={isPlaying ? undefined : step.id}>
      <LessonBar {...{ board, players, realGame }} view={scene.view} restart={tutor.restart} />
      {/* Before the coach, so that what happened is spoken before what comes next. */}
      <Announcer {...story} jumps={take} />
      <Coach game={game} lesson={lesson} state={state} goOn={tutor.goOn} />
      <main className="game-screen">
        <div className="game-board">
          <board.Board
            key={take}
            {...scene}
            players={players}
            legal={openPrompt(playback)?.legal.map((text) => moves.parse(text)) ?? []}
            play={(...chosen) => tutor.play(chosen.map((move) => moves.format(move)))}
            log={<Log {...story} />}
            skip={skip}
            ending={
              isFinished && <Graduation lesson={lesson} realGame={realGame} again={tutor.restart} />
            }
          />
        </div>
      </main>
      {!isPlaying && (
        <Pointers
          key={`${take} ${step.id}`}
          find={() => nextControls(step.choices?.map(({ touch }) => touch) ?? WAY_ON)}
          look={step.look}
        />
      )}
    </div>
  );
}
