import type { ReactNode } from 'react';

/** Shows its children, and gives a screen reader a sentence in their place. */
export function Spoken({ text, children }: { text: string; children: ReactNode }): ReactNode {
  return (
    <>
      <span className="for-screen-readers">{text}</span>
      <span style={{ display: 'contents' }} aria-hidden>
        {children}
      </span>
    </>
  );
}
