import { useEffect, useMemo, useRef, useState, useSyncExternalStore, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { seatsOf, teamOf } from '../../engine/game.ts';
import type { SeatView } from '../../table/messages.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useKeptFocus } from '../../ui/keyboard-focus.ts';
import { SANDBOX_WORDS, type Opening } from '../../ui/sandbox.ts';
import { Outcome } from '../evening/Outcome.tsx';
import { Announcer } from '../table/Announcer.tsx';
import { Log } from '../table/Log.tsx';
import { openPrompt } from '../table/playback.ts';
import { usePlayers } from '../table/players.ts';
import { useSkipButton } from '../table/use-skip-button.tsx';
import { Director, showStall } from './director.ts';
import type { Kit } from './kit.ts';
import { TrialBar } from './TrialBar.tsx';
import type { SetUp } from './use-set-up.ts';
import '../evening/ending.css';

interface TrialScreenProps {
  kit: Kit;
  setUp: SetUp;
  onLeave: () => void;
}

/** Everyone is seated as a bot, and so goes by the part that they play. */
function seatsIn({ game }: Kit, { players, options }: Opening): SeatView[] {
  const teams = game.teams?.(options);
  return seatsOf(players).map((seat) => {
    const team = teams && teamOf(seat, teams);
    return { name: 'normal', bot: true, you: false, host: false, team, pawn: (team ?? seat) - 1 };
  });
}

interface Begun {
  director: Director;
  seats: SeatView[];
}

function begin(kit: Kit, { edition, situation }: SetUp): Begun | { error: unknown } {
  try {
    const opening = kit.sandbox.open(edition, situation);
    const director = new Director(kit.board, kit, situation, opening);
    return { director, seats: seatsIn(kit, opening) };
  } catch (error) {
    return { error };
  }
}

function Table({ kit, setUp, onLeave, director, seats }: TrialScreenProps & Begun): ReactNode {
  const { t } = useTranslation(SANDBOX_WORDS);
  const { game, board } = kit;
  const { edition } = setUp;
  const state = useSyncExternalStore(director.subscribe, director.getState);
  const { playback, you, take } = state;
  const { scene, position } = playback;
  const screen = useRef<HTMLElement>(null);
  useKeptFocus(screen);

  const cast = usePlayers({ game: game.id, seats }, board, scene.view);
  const players = useMemo(
    () => cast.map((one) => ({ ...one, you: one.seat === you, isOnThisDevice: one.seat === you })),
    [cast, you],
  );
  const story = { board, players: cast, edition, events: scene.events };
  const log = <Log {...story} opening={t('opening')} />;
  const prompt = openPrompt(playback);
  const skip = useSkipButton(playback, director.skip);
  const ending = position.over && (
    <section className="ending">
      <Outcome snapshot={{ game: game.id, seats, winners: position.winners }} players={cast} />
      <div className="button-row">
        <button className="button button-gold" onClick={director.restart}>
          <Icon name="start" />
          {t('again')}
        </button>
        <button className="button button-cream" onClick={onLeave}>
          <Icon name="pencil" />
          {t('setUp')}
        </button>
      </div>
    </section>
  );

  return (
    <div className="table-page">
      <TrialBar {...{ board, players, director, state, log, onLeave }} />
      <main ref={screen} className="game-screen" data-version={position.version}>
        <div className="game-board">
          <board.Board
            // Nothing half chosen may be left from before an undo.
            key={take}
            {...scene}
            {...{ players, log, skip, ending }}
            legal={prompt?.legal.map((text) => game.moves.parse(text)) ?? []}
            play={(...moves) => director.play(moves.map((move) => game.moves.format(move)))}
          />
        </div>
        <Announcer
          {...story}
          jumps={take}
          prompt={prompt}
          winners={position.over ? position.winners : undefined}
        />
      </main>
    </div>
  );
}

/** A situation that can't begin leads back to its set-up, with the reason. */
export function TrialScreen(props: TrialScreenProps): ReactNode {
  const { kit, setUp, onLeave } = props;
  const [begun] = useState(() => begin(kit, setUp));
  useEffect(() => {
    if (!('error' in begun)) return;
    showStall(begun.error);
    onLeave();
  }, [begun, onLeave]);
  return 'error' in begun ? null : <Table {...props} {...begun} />;
}
