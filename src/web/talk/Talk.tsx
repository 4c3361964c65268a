import { Suspense, useEffect, useRef, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';
import type { Snapshot } from '../../table/messages.ts';
import type { Message } from '../../table/talk/messages.ts';
import type { BoardModule } from '../../ui/board.ts';
import { Icon } from '../../ui/Icon.tsx';
import { usePreference } from '../../ui/preference.ts';
import { isOnDevice } from '../offline/device-ids.ts';
import { ownSeatsIn } from '../table/players.ts';
import { Bubbles } from './Bubbles.tsx';
import { useFeed } from './feed.ts';
import { Dock, Sheet, useHasRoomForDock } from './frames.tsx';
import { Panel } from './Panel.tsx';
import { dock, mutedHere, readUpTo, useRemembered } from './remembered.ts';
import { useWording } from './use-wording.ts';
import './talk.css';

/** Any more would reach the board's buttons. */
const MAX_BUBBLES = { phone: 2, desktop: 3 };
const MAX_BADGE = 9;

interface TalkProps {
  snapshot: Snapshot;
  board: BoardModule;
  /** The game as it is on screen, once it has started. */
  view: unknown;
}

/** The top bar's chat button, with the conversation and the bubbles that go with it. */
export function Talk(props: TalkProps): ReactNode {
  if (isOnDevice(props.snapshot.id)) return null;
  return (
    <Suspense>
      <TableTalk {...props} />
    </Suspense>
  );
}

const isAlone = ({ seats, latecomers }: Snapshot): boolean =>
  latecomers.length === 0 && seats.every((seat) => !seat || seat.bot || seat.you);

function TableTalk({ snapshot, board, view }: TalkProps): ReactNode {
  const { t } = useTranslation('talk');
  const wording = useWording(snapshot, board);
  const [feed, state] = useFeed(snapshot.id, false);
  const button = useRef<HTMLButtonElement>(null);
  const hasRoom = useHasRoomForDock();
  const isDocked = usePreference(dock) === 'open';
  const [wasOpenedHere, setOpenedHere] = useState(state.draft.isBeingTyped ?? false);
  const muted = useRemembered(mutedHere);
  const readAt = useRemembered(readUpTo).get(snapshot.id) ?? 0;

  const isSeated = ownSeatsIn(snapshot).length > 0;
  const isStranger = state.channels.length > 0 && state.you === null;
  useEffect(() => {
    if (isSeated && isStranger) feed.reconnect();
  }, [feed, isSeated, isStranger]);

  const isHeard = ({ speaker }: Message): boolean => !muted.has(speaker.id);
  const unread = state.messages
    .filter(isHeard)
    .filter(({ at, speaker, reaction }) => at > readAt && speaker.id !== state.you && !reaction);
  const isOpen = hasRoom ? isDocked : wasOpenedHere;
  const lastUnreadAt = unread.at(-1)?.at;
  useEffect(() => {
    if (isOpen && lastUnreadAt) readUpTo.set(snapshot.id, lastUnreadAt);
  }, [isOpen, lastUnreadAt, snapshot.id]);

  const setOpen = (open: boolean): void => {
    setOpenedHere(open);
    feed.edit({ isBeingTyped: open && hasRoom });
    if (hasRoom) dock.set(open ? 'open' : 'closed');
    if (hasRoom && !open) button.current?.focus();
  };
  const close = (): void => setOpen(false);
  const fresh = state.fresh.filter((message) => isHeard(message) && (!isOpen || message.reaction));
  const bubbles = fresh.slice(-MAX_BUBBLES[hasRoom ? 'desktop' : 'phone']);
  const isWanted = !isAlone(snapshot) || state.messages.length > 0;
  const Frame = hasRoom ? Dock : Sheet;
  const label = unread.length > 0 ? t('unread', { count: unread.length }) : t('title');

  return (
    <>
      {isWanted && (
        <button
          ref={button}
          className="icon-button talk-button"
          aria-label={label}
          aria-expanded={isOpen}
          title={label}
          onClick={() => setOpen(!isOpen)}
        >
          <Icon name="chat" />
          {unread.length > 0 && (
            <span className="talk-badge">
              {unread.length > MAX_BADGE ? `${MAX_BADGE}+` : unread.length}
            </span>
          )}
        </button>
      )}
      {createPortal(<Bubbles messages={bubbles} wording={wording} />, document.body)}
      {isWanted && isOpen && (
        <Frame onClose={close}>
          <Panel
            {...{ snapshot, board, view, feed, wording }}
            conversation={state}
            onSaid={hasRoom ? undefined : close}
          />
        </Frame>
      )}
    </>
  );
}
