import { clsx } from 'clsx';
import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LogLine } from '../../engine/game-box.ts';
import { say } from '../../engine/language.ts';
import type { BoardModule, TablePlayer } from '../../ui/board.ts';
import { Pawn } from '../../ui/Pawn.tsx';
import './log.css';

interface Story {
  board: BoardModule;
  players: readonly TablePlayer[];
}

type Narrator = (event: unknown) => (LogLine & { text: string }) | undefined;

function useNarrator({ board, players }: Story): Narrator {
  const { t } = useTranslation(board.game.id);
  const names = players.map(({ name }) => name);
  return (event) => {
    const line = board.narrate(event, names);
    return line && { ...line, text: say(t, line) };
  };
}

/** The game in words, with the newest line at the bottom and in view. */
export function Log({ events, ...story }: Story & { events: readonly unknown[] }): ReactNode {
  const { t } = useTranslation();
  const names = story.players.map(({ name }) => name);
  return (
    <div className="log" role="group" aria-label={t('table.log')} tabIndex={0}>
      <ol>
        <li>{t('log.opening', { ns: story.board.game.id, name: names[0], names })}</li>
        {events.map((event, index) => (
          <Line key={index} event={event} {...story} />
        ))}
      </ol>
    </div>
  );
}

const Line = memo(function Line({ event, ...story }: Story & { event: unknown }): ReactNode {
  const line = useNarrator(story)(event);
  if (!line) return null;
  return (
    <li className={clsx(line.tone && `log-${line.tone}`)}>
      {line.seat && <Pawn pawn={story.players[line.seat - 1]!.pawn} />}
      {line.text}
    </li>
  );
});

/** Reads each event to a screen reader as it is shown. */
export function Announcer({ events, ...story }: Story & { events: readonly unknown[] }): ReactNode {
  const narrate = useNarrator(story);
  return (
    <p className="for-screen-readers" aria-live="polite">
      {events.length > 0 && narrate(events.at(-1))?.text}
    </p>
  );
}
