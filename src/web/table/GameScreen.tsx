import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Snapshot } from '../../table/messages.ts';
import type { BoardModule } from '../../ui/board.ts';
import { Icon } from '../../ui/Icon.tsx';
import { playSound } from '../../ui/sound.ts';
import { Ending } from './Ending.tsx';
import { Announcer, Log } from './Log.tsx';
import { openPrompt, type PlaybackState } from './playback.ts';
import { playersOf } from './players.ts';
import type { Session } from './session.ts';
import { TopBar } from './TopBar.tsx';

interface GameScreenProps {
  session: Session;
  snapshot: Snapshot;
  board: BoardModule;
  playback: PlaybackState;
  canMove: boolean;
}

export function GameScreen(props: GameScreenProps): ReactNode {
  const { session, snapshot, board, playback, canMove } = props;
  const { scene, position, backlog } = playback;
  const { t } = useTranslation();
  const players = useMemo(() => playersOf(snapshot, t), [snapshot, t]);
  const { moves } = board.game;
  useTurnChime(position.prompts.length > 0);

  const prompt = canMove ? openPrompt(playback) : undefined;
  const story = { board, players, events: scene.events };
  const log = <Log {...story} />;
  const isBotOnStage = backlog[0] && players[backlog[0].seat - 1]!.bot;
  const skip = isBotOnStage && (
    <button className="skip" onClick={session.skip}>
      {t('table.skip')}
      <Icon name="skip" />
    </button>
  );
  const ending = position.over && (
    <Ending snapshot={snapshot} players={players} winners={position.winners} />
  );

  return (
    <>
      <TopBar snapshot={snapshot} board={board} log={log} />
      <main className="game-screen" data-version={position.version}>
        <board.Board
          {...scene}
          players={players}
          legal={prompt?.legal.map((text) => moves.parse(text)) ?? []}
          play={(...chosen) =>
            prompt &&
            session.play(
              prompt,
              chosen.map((move) => moves.format(move)),
            )
          }
          log={log}
          skip={skip}
          ending={ending}
        />
        <Announcer {...story} />
      </main>
    </>
  );
}

function useTurnChime(isYourTurn: boolean): void {
  const was = useRef(isYourTurn);
  useEffect(() => {
    if (isYourTurn && !was.current) playSound('yourTurn');
    was.current = isYourTurn;
  }, [isYourTurn]);
}
