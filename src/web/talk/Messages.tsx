import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Conversation, Message } from '../../table/talk/messages.ts';
import { pawnStyle } from '../../ui/Pawn.tsx';
import { Spoken } from '../../ui/Spoken.tsx';
import { Face } from './Face.tsx';
import { MuteChoices, Muted, type MuteForTable } from './Mutes.tsx';
import { mutedHere, useRemembered } from './remembered.ts';
import { Token } from './Token.tsx';
import type { Wording } from './use-wording.ts';
import './messages.css';

const PAUSE_MS = 5 * 60 * 1000;

interface MessagesProps {
  conversation: Conversation;
  wording: Wording;
  onMute: MuteForTable;
}

/** Splits messages wherever the speaker or the channel changes, or there has been a pause. */
function runsOf(messages: readonly Message[]): Message[][] {
  const voiceOf = ({ speaker, channel }: Message): string =>
    `${channel} ${speaker.id} ${speaker.name}`;
  const runs: Message[][] = [];
  for (const message of messages) {
    const last = runs.at(-1)?.at(-1);
    const goesOn = last && voiceOf(last) === voiceOf(message) && message.at - last.at < PAUSE_MS;
    if (goesOn) runs.at(-1)!.push(message);
    else runs.push([message]);
  }
  return runs;
}

function timeOf(at: number, language: string): string {
  const isToday = new Date(at).toDateString() === new Date().toDateString();
  const day = isToday ? {} : ({ month: 'short', day: 'numeric' } as const);
  return new Date(at).toLocaleString(language, { ...day, hour: 'numeric', minute: '2-digit' });
}

/** The conversation, with the newest message at the bottom and in view. */
export function Messages({ conversation, wording, onMute }: MessagesProps): ReactNode {
  const { t, i18n } = useTranslation('talk');
  const [chosen, setChosen] = useState<string>();
  const muted = useRemembered(mutedHere);
  const messages = conversation.messages.filter(({ speaker }) => !muted.has(speaker.id));

  return (
    <div className="talk-messages" role="group" aria-label={t('messages')} tabIndex={0}>
      <div>
        {messages.length === 0 && <p className="talk-empty">{t('empty')}</p>}
        <div role="log">
          {runsOf(messages).map((run) => {
            const first = run[0]!;
            const { id, at, pawn, speaker, channel } = first;
            const isOwn = speaker.id === conversation.you;
            return (
              <div
                key={id}
                className={clsx('talk-run', `talk-to-${channel}`, isOwn && 'talk-own')}
                style={pawn === null ? undefined : pawnStyle(pawn)}
              >
                {isOwn ? (
                  <span className="talk-speaker">
                    <Token pawn={pawn} />
                  </span>
                ) : (
                  <button
                    className="talk-speaker"
                    aria-label={t('mute.choices', { name: speaker.name })}
                    title={t('mute.choices', { name: speaker.name })}
                    aria-expanded={chosen === id}
                    onClick={() => setChosen(chosen === id ? undefined : id)}
                  >
                    <Token pawn={pawn} />
                  </button>
                )}
                <div className="talk-said">
                  <p className="talk-byline">
                    <b className="one-line">{speaker.name}</b>
                    <i>{wording.note(first)}</i>
                    <time>{timeOf(at, i18n.language)}</time>
                  </p>
                  {run.map((message) => (
                    <Line key={message.id} message={message} text={wording.content(message)} />
                  ))}
                </div>
                {chosen === id && (
                  <MuteChoices
                    speaker={speaker}
                    onMute={onMute}
                    onDone={() => setChosen(undefined)}
                  />
                )}
              </div>
            );
          })}
        </div>
        <Muted conversation={conversation} onMute={onMute} />
      </div>
    </div>
  );
}

function Line({ message, text }: { message: Message; text: string }): ReactNode {
  if (!message.reaction) {
    return <p className={clsx('talk-line', message.saying && 'talk-saying')}>{text}</p>;
  }
  return (
    <span className="talk-face" title={text}>
      <Spoken text={text}>
        <Face reaction={message.reaction} />
      </Spoken>
    </span>
  );
}
