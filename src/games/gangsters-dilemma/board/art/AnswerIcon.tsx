import type { ReactNode } from 'react';
import type { Answer } from '../../types.ts';

const PATHS: Record<Answer, string> = {
  talk: 'M5 4h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-7l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8 8.5h8M8 12h5',
  silent: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9 9h.1M15 9h.1M7.5 15h9M10 13.5v3M14 13.5v3',
  bribe: 'M2.5 6.5h19v11h-19zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM6 12h.1M18 12h.1',
};

export function AnswerIcon({ answer }: { answer: Answer }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={PATHS[answer]} />
    </svg>
  );
}
