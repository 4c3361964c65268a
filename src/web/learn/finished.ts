import { Preference, usePreference } from '../../ui/preference.ts';

/** The ids of the games whose lessons this browser has finished, with spaces between. */
const finished = new Preference<string>('lessons', '');

const idsIn = (text: string): string[] => text.split(' ').filter(Boolean);

export const useHasFinishedLesson = (game: string): boolean =>
  idsIn(usePreference(finished)).includes(game);

export function markLessonFinished(game: string): void {
  finished.set([...new Set([...idsIn(finished.get()), game])].join(' '));
}
