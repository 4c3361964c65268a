import { Suspense, useEffect, useState, type ReactNode } from 'react';
import type { Snapshot } from '../../table/messages.ts';
import { noticeKey, NoticeLine } from './NoticeLine.tsx';
import './notice-toasts.css';

const SHOWN_MS = 4000;
const MAX_SHOWN = 2;

/** Shows each notice that comes after the page was opened, for a few seconds. */
export function NoticeToasts({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const [toldUpTo, setToldUpTo] = useState(snapshot.version);
  const fresh = snapshot.notices.filter(({ version }) => version > toldUpTo);
  const latest = fresh.at(-1)?.version;

  useEffect(() => {
    if (latest === undefined) return;
    const timer = setTimeout(() => setToldUpTo(latest), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [latest]);

  // All that the latest change brought is shown, however much that is.
  const shown = fresh.filter(
    ({ version }, index) => version === latest || index >= fresh.length - MAX_SHOWN,
  );
  return (
    <div className="notice-toasts" role="status" aria-atomic={false}>
      <Suspense>
        {shown.map((notice) => (
          <p key={noticeKey(notice)}>
            <NoticeLine notice={notice} />
          </p>
        ))}
      </Suspense>
    </div>
  );
}
