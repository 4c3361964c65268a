import type { ReactNode } from 'react';
import type { Reaction } from '../../table/talk/messages.ts';
import './face.css';

const HEART = 'M0 5.5C-9-1-4.5-8 0-3 4.5-8 9-1 0 5.5Z';

const FEATURES: Record<Reaction, ReactNode> = {
  cheer: (
    <>
      <path d="M13 24q3-4 6 0M27 24q3-4 6 0" />
      <path className="face-white" d="M14 29h18q-1 8-9 8t-9-8z" />
      <path fill="#3fa5f7" d="M25 9l16-7-2 17q-10-1-14-10z" />
      <path stroke="#fdf3dc" d="M33 8.5q2 3 5 4" />
      <circle cx="41.5" cy="3" r="2.2" fill="#f0524f" stroke="none" />
      <path stroke="#f0524f" d="M5 9l2 3" />
      <path stroke="#3ecf8e" d="M13 3v3" />
    </>
  ),
  laugh: (
    <>
      <path d="M13 17l6 3.5-6 3M35 17l-6 3.5 6 3" />
      <path className="face-ink" d="M13 28h22q-1 11-11 11t-11-11z" />
      <path fill="#ff8f8a" stroke="none" d="M18 36q6-5.5 12 0-6 4-12 0z" />
    </>
  ),
  gasp: (
    <>
      <path d="M13 14q3-3 7-2M35 14q-3-3-7-2" />
      <circle className="face-white" cx="17" cy="21.5" r="4.5" />
      <circle className="face-white" cx="31" cy="21.5" r="4.5" />
      <path strokeWidth="3" d="M17 21.5h.1M31 21.5h.1" />
      <ellipse className="face-ink" cx="24" cy="34" rx="3.5" ry="4.5" />
    </>
  ),
  doubt: (
    <>
      <path d="M12 18l8 2M27 15q4-4 8-1" />
      <path strokeWidth="3.5" d="M17 24.5h.1" />
      <circle className="face-white" cx="31" cy="23" r="5.5" />
      <path strokeWidth="3.5" d="M30 23h.1" />
      <path strokeWidth="1.2" d="M36 26q3 8 7 9" />
      <path d="M18 35l10-2" />
    </>
  ),
  cry: (
    <>
      <path d="M13 18q4 0 7-3M35 18q-4 0-7-3M13 23q3.5 3 7 0M28 23q3.5 3 7 0" />
      <path d="M18 36q5-6 11 0" />
      <path fill="#7cc8ff" strokeWidth="1.5" d="M35.5 28q7 9 1.5 11-6 0-1.5-11z" />
    </>
  ),
  love: (
    <>
      <path className="face-heart" transform="translate(16 22)" d={HEART} />
      <path className="face-heart" transform="translate(32 22)" d={HEART} />
      <path d="M17 32q7 7 14 0" />
    </>
  ),
};

/** A brass counter with a face on it. Whatever shows it supplies the words. */
export function Face({ reaction }: { reaction: Reaction }): ReactNode {
  return (
    <svg className="face" viewBox="0 0 48 48" aria-hidden>
      <circle cx="24" cy="27" r="19.5" fill="#c98a22" />
      <circle cx="24" cy="24.5" r="19.5" fill="#ffcd63" />
      {FEATURES[reaction]}
    </svg>
  );
}
