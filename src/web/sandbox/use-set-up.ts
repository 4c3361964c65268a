import { useEffect, useMemo, useState } from 'react';
import { usePreference } from '../../ui/preference.ts';
import type { Situation } from '../../ui/sandbox.ts';
import { showProblem } from '../frame/problems.ts';
import { draftKey, loadDraft } from '../workshop/draft.ts';
import type { Kit } from './kit.ts';

export interface SetUp {
  readonly edition: { readonly name?: string };
  readonly isDraft: boolean;
  readonly situation: Situation;
  /** Whether the edition no longer allowed all that was kept. It holds until the next change. */
  readonly isAltered: boolean;
  readonly change: (situation: Situation) => void;
}

/** The workshop's draft once it is read, `null` if there is none, and anew if another tab changes it. */
function useDraft(game: string): object | null | undefined {
  const [draft, setDraft] = useState<object | null>();
  useEffect(() => {
    const read = (): void =>
      void loadDraft(game).then((read) => setDraft(read ?? null), showProblem);
    const onStorage = ({ key }: StorageEvent): void => {
      if (key === draftKey(game)) read();
    };
    read();
    addEventListener('storage', onStorage);
    return () => removeEventListener('storage', onStorage);
  }, [game]);
  return draft;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** What this browser has kept of the set-up, fitted to the draft. */
export function useSetUp({ game, sandbox, kept }: Kit): SetUp | undefined {
  const draft = useDraft(game.id);
  const text = usePreference(kept);
  return useMemo(() => {
    if (draft === undefined) return undefined;
    const edition = draft ?? game.edition!;
    const change = (situation: Situation): void => kept.set(JSON.stringify(situation));
    return { edition, isDraft: draft !== null, change, ...sandbox.fit(edition, parsed(text)) };
  }, [game, sandbox, kept, draft, text]);
}
