import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Snapshot } from '../../table/messages.ts';
import type { Content } from '../../table/talk/messages.ts';
import type { BoardModule } from '../../ui/board.ts';
import { Choice } from '../../ui/Choice.tsx';
import { codeOf, problemText } from '../frame/problems.ts';
import { nameOrOffer } from '../guest.ts';
import { isHost, ownSeatsIn } from '../table/players.ts';
import { Composer } from './Composer.tsx';
import type { Feed, FeedState } from './feed.ts';
import { Messages } from './Messages.tsx';
import { channelsOffered, sayingsOffered } from './offers.ts';
import { Reactions, Sayings } from './Quick.tsx';
import type { Wording } from './use-wording.ts';

interface PanelProps {
  snapshot: Snapshot;
  board: BoardModule;
  view: unknown;
  feed: Feed;
  conversation: FeedState;
  wording: Wording;
  /** Called once a saying or a reaction has been sent. */
  onSaid: (() => void) | undefined;
}

/** The conversation, and every way to add to it. */
export function Panel(props: PanelProps): ReactNode {
  const { snapshot, board, view, feed, conversation, wording, onSaid } = props;
  const { t } = useTranslation('talk');
  const seats = ownSeatsIn(snapshot);
  // A shared device is likeliest to be in the hands of someone whom the game is waiting for.
  const [wantedSeat, setSeat] = useState(seats.find((own) => snapshot.waitingFor.includes(own)));
  const [problem, setProblem] = useState<string>();
  const [isSending, setSending] = useState(false);

  const owner = seats.find((seat) => !snapshot.seats[seat - 1]!.local);
  const seat = seats.find((own) => own === wantedSeat) ?? owner;
  const channels = channelsOffered(snapshot, conversation);
  const channel = channels.find((open) => open === conversation.draft.channel) ?? channels[0];
  const isMutedByHost = conversation.muted.some(({ id }) => id === conversation.you);
  const isMuted = isMutedByHost && channel !== 'team';

  // The page's own toast would be behind the sheet.
  const attempt = async (request: Promise<void>): Promise<boolean> => {
    setProblem(undefined);
    try {
      await request;
      return true;
    } catch (error) {
      setProblem(codeOf(error));
      return false;
    }
  };
  // A reaction is for the whole table, even while words go to the team.
  const send = (content: Content): Promise<boolean> =>
    attempt(feed.send({ ...content, seat, ...(!content.reaction && { channel }) }));
  const sendQuickly = (content: Content): void => {
    if (isSending) return;
    setSending(true);
    void send(content).then((isSent) => {
      setSending(false);
      if (isSent) onSaid?.();
    });
  };

  return (
    <>
      <Messages
        conversation={conversation}
        wording={wording}
        onMute={isHost(snapshot) ? (id, muted) => void attempt(feed.mute(id, muted)) : undefined}
      />
      <div className="talk-controls felt">
        <div className="talk-voice">
          {channels.length > 1 && (
            <Choice
              legend={t('to')}
              values={channels}
              value={channel!}
              label={(value) => t(`channels.${value}`)}
              onChange={(channel) => feed.edit({ channel })}
            />
          )}
          {seats.length > 1 && (
            <Choice
              legend={t('from')}
              values={seats}
              value={seat!}
              label={(value) => snapshot.seats[value - 1]!.name}
              onChange={setSeat}
            />
          )}
          {seats.length === 0 && channel && (
            <p>{t(`visitor.${channel}`, { name: nameOrOffer() })}</p>
          )}
        </div>
        <div role="alert">
          {(isMuted || problem) && (
            <p className="talk-problem">{problemText(isMuted ? 'muted' : problem!)}</p>
          )}
        </div>
        {!isMuted && channel && (
          <>
            <Sayings
              sayings={sayingsOffered({ snapshot, board, view, seat, channel })}
              wording={wording}
              onPick={(saying) => sendQuickly({ saying })}
            />
            {!isMutedByHost && <Reactions onPick={(reaction) => sendQuickly({ reaction })} />}
            <Composer
              draft={conversation.draft}
              edit={(change) => feed.edit(change)}
              label={t(`write.${channel}`)}
              send={(text) => send({ text })}
            />
          </>
        )}
      </div>
    </>
  );
}
