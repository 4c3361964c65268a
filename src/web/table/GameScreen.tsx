import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { BySeat, Snapshot } from '../../table/messages.ts';
import type { BoardModule, StandingSettings } from '../../ui/board.ts';
import { useKeptFocus } from '../../ui/keyboard-focus.ts';
import { useLateTapGuard } from '../../ui/use-late-tap-guard.ts';
import { useMedia } from '../../ui/use-media.ts';
import { Ending } from '../evening/Ending.tsx';
import { advisedMoves } from '../hint/advised-moves.ts';
import { HintButton } from '../hint/HintButton.tsx';
import { HintCard } from '../hint/HintCard.tsx';
import { useHint } from '../hint/use-hint.ts';
import { Curtain } from '../sharing/Curtain.tsx';
import { HolderBar } from '../sharing/HolderBar.tsx';
import { Announcer } from './Announcer.tsx';
import { Log } from './Log.tsx';
import { openPrompt, openPrompts, type PlaybackState } from './playback.ts';
import { usePlayers } from './players.ts';
import { callsForViewer, pauseOf } from './prompts.ts';
import type { Session } from './session.ts';
import { TopBar } from './TopBar.tsx';
import { useSkipButton } from './use-skip-button.tsx';
import { useTurnSignal } from './use-turn-signal.ts';

/** At this size every board has the log beside it, with room to spare for a hint. */
const WITH_LOG = '(min-aspect-ratio: 6/5) and (min-width: 1000px) and (min-height: 780px)';

interface GameScreenProps {
  session: Session;
  snapshot: Snapshot;
  timedAt: number;
  board: BoardModule;
  playback: PlaybackState;
  standing: BySeat<StandingSettings> | undefined;
  isOffline: boolean;
  isSending: boolean;
}

export function GameScreen(props: GameScreenProps): ReactNode {
  const { session, snapshot, timedAt, board, playback, standing, isOffline, isSending } = props;
  const { scene, position, lens } = playback;
  const { t } = useTranslation();
  const players = usePlayers(snapshot, board, scene.view, lens);
  const { moves } = board.game;
  const screen = useRef<HTMLElement>(null);
  useKeptFocus(screen);
  useTurnSignal(callsForViewer(position.prompts), t('title', { ns: snapshot.game }));

  const prompt = isOffline || isSending ? undefined : openPrompt(playback);
  const you = players.find((player) => player.you);
  const isShared = position.views !== undefined && !position.over;
  const [nextPrompt] = isShared && lens === null ? openPrompts(playback) : [];
  const guardLateTaps = useLateTapGuard(nextPrompt !== undefined);
  const story = { board, players, edition: snapshot.edition, events: scene.events };
  const log = <Log {...story} />;
  const legal = prompt?.legal.map((text) => moves.parse(text)) ?? [];
  const hinting = useHint(snapshot, prompt, players);
  const advice = hinting.counsel?.hint;
  const hint = hinting.isOffered && <HintButton {...hinting} />;
  const place = useMedia(WITH_LOG) ? 'aside' : 'strip';
  const card = <HintCard {...hinting} game={snapshot.game} place={place} />;
  const skip = useSkipButton(playback, session.skip);
  const ending = position.over && (
    <Ending snapshot={snapshot} {...story} headline={board.headline?.(position.view)} />
  );

  return (
    <>
      <TopBar {...{ snapshot, board, players, log, hint, timedAt, isOffline }} view={scene.view} />
      {place === 'strip' && card}
      <main ref={screen} className="game-screen" data-version={position.version}>
        {isShared && <HolderBar players={players} lookThrough={session.lookThrough} />}
        <div className="game-board" onClickCapture={guardLateTaps}>
          <board.Board
            // Nothing that one player has half chosen may be left for the next.
            key={lens}
            {...scene}
            players={players}
            legal={legal}
            advised={advice && advisedMoves(board.game, advice, legal)}
            play={(...chosen) =>
              prompt &&
              session.play(
                prompt,
                chosen.map((move) => moves.format(move)),
              )
            }
            pauseMs={pauseOf(prompt)}
            standing={you && standing?.[you.seat]}
            log={
              <div className="hint-and-log">
                {place === 'aside' && card}
                {log}
              </div>
            }
            skip={skip}
            ending={ending}
          />
        </div>
        <Curtain next={nextPrompt && players[nextPrompt.seat - 1]} reveal={session.lookThrough} />
        <Announcer
          {...story}
          prompt={openPrompt(playback)}
          winners={position.over ? position.winners : undefined}
        />
      </main>
    </>
  );
}
