import { use, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SHELF } from '../../games/boards.ts';
import type { BoardModule } from '../../ui/board.ts';
import type { Lesson } from '../../ui/lesson.ts';
import type { ShelfItem } from '../../ui/shelf.ts';
import { DeadEnd } from '../frame/DeadEnd.tsx';
import { LessonScreen } from './LessonScreen.tsx';

const loading = new Map<ShelfItem, Promise<[BoardModule, Lesson]>>();

/** React needs the same promise each time that it asks. */
function load(game: ShelfItem): Promise<[BoardModule, Lesson]> {
  if (!loading.has(game)) loading.set(game, Promise.all([game.load(), game.loadLesson!()]));
  return loading.get(game)!;
}

export default function LessonPage({ id }: { id: string }): ReactNode {
  const game = SHELF.find((game) => game.id === id);
  const parts = game?.loadLesson && load(game);
  // The page's words load beside the board, not after it.
  useTranslation('learn');
  if (!parts) return <DeadEnd code="no-such-page" />;
  const [board, lesson] = use(parts);
  return <LessonScreen board={board} lesson={lesson} />;
}
