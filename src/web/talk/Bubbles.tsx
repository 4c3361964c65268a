import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Message } from '../../table/talk/messages.ts';
import { pawnStyle } from '../../ui/Pawn.tsx';
import { Face } from './Face.tsx';
import { Token } from './Token.tsx';
import type { Wording } from './use-wording.ts';
import './bubbles.css';

interface BubblesProps {
  messages: readonly Message[];
  wording: Wording;
  className?: string;
}

/** What has just been said, over the table. Taps go through it, and screen readers read it out. */
export function Bubbles({ messages, wording, className }: BubblesProps): ReactNode {
  return (
    <div className={clsx('talk-bubbles', className)} aria-live="polite">
      {messages.map((message) => {
        const { id, pawn, speaker, reaction, channel } = message;
        const note = wording.note(message);
        return (
          <p
            key={id}
            className={clsx('talk-bubble', `talk-to-${channel}`, reaction && 'talk-reaction')}
            style={pawn === null ? undefined : pawnStyle(pawn)}
          >
            <span className="talk-bubble-words">
              <Token pawn={pawn} />
              <b className="one-line">{speaker.name}</b> {note && <small>{note} </small>}
              <span className={clsx(reaction && 'for-screen-readers')}>
                {wording.content(message)}
              </span>
            </span>
            {reaction && <Face reaction={reaction} />}
          </p>
        );
      })}
    </div>
  );
}
