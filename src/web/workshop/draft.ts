// The edition that a designer is working on. This browser keeps one for each game.
import type { Edition } from '../../engine/editions/editions.ts';
import { loadEditions } from '../../games/editions.ts';

export const draftKey = (game: string): string => `parlour.draft.${game}`;

/** What storage would not take, which lasts until the page closes. */
const unsaved = new Map<string, string>();

function textOf(game: string): string | null {
  try {
    return unsaved.get(game) ?? localStorage.getItem(draftKey(game));
  } catch {
    return null;
  }
}

/** The whole draft, checked, or nothing if none can be read. Only a draft makes it load Zod. */
export async function loadDraft(game: string): Promise<Edition | undefined> {
  const text = textOf(game);
  if (text === null) return undefined;
  const editions = await loadEditions(game);
  try {
    return editions.read(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Says whether the draft will outlast the page. */
export function saveDraft(game: string, edition: Edition): boolean {
  const text = JSON.stringify(edition);
  try {
    localStorage.setItem(draftKey(game), text);
    unsaved.delete(game);
    return true;
  } catch {
    unsaved.set(game, text);
    return false;
  }
}
