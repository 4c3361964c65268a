import { useEffect, useState } from 'react';
import type { Edition } from '../../engine/editions/editions.ts';
import { showProblem } from '../frame/problems.ts';
import { loadDraft } from '../workshop/draft.ts';

/** The workshop's draft, which may be changing in another tab. */
export function useDraft(game: string): Edition | undefined {
  const [draft, setDraft] = useState<Edition>();
  useEffect(() => {
    const read = (): void => void loadDraft(game).then(setDraft, showProblem);
    read();
    addEventListener('storage', read);
    return () => removeEventListener('storage', read);
  }, [game]);
  return draft;
}
