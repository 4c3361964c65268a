import { Suspense, type ReactNode } from 'react';
import type { Snapshot } from '../../table/messages.ts';
import type { BoardModule } from '../../ui/board.ts';
import { isOnDevice } from '../offline/device-ids.ts';
import { Bubbles } from './Bubbles.tsx';
import { useFeed } from './feed.ts';
import { useWording } from './use-wording.ts';

const MAX_BUBBLES = 6;

interface TalkBubblesProps {
  snapshot: Snapshot;
  board: BoardModule;
}

/** The table's own channel on a big screen, and never a team's or the spectators'. */
export function TalkBubbles(props: TalkBubblesProps): ReactNode {
  if (isOnDevice(props.snapshot.id)) return null;
  return (
    <Suspense>
      <PublicBubbles {...props} />
    </Suspense>
  );
}

function PublicBubbles({ snapshot, board }: TalkBubblesProps): ReactNode {
  const wording = useWording(snapshot, board);
  const [, { fresh }] = useFeed(snapshot.id, true);
  const messages = fresh.slice(-MAX_BUBBLES);
  return <Bubbles className="talk-bubbles-large" messages={messages} wording={wording} />;
}
