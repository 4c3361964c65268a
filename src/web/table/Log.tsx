import { clsx } from 'clsx';
import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Pawn } from '../../ui/Pawn.tsx';
import { useNarrator, type Story } from './narrator.ts';
import './log.css';

interface LogProps extends Story {
  events: readonly unknown[];
  /** The first line, for a game that did not begin as usual. */
  opening?: string;
}

/** The game in words, with the newest line at the bottom and in view. */
export function Log({ events, opening, ...story }: LogProps): ReactNode {
  const { t } = useTranslation();
  const names = story.players.map(({ name }) => name);
  return (
    <div className="log" role="group" aria-label={t('table.log')} tabIndex={0}>
      <ol>
        <li>{opening ?? t('log.opening', { ns: story.board.game.id, name: names[0], names })}</li>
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
