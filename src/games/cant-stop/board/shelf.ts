import { anyBoard } from '../../../ui/board.ts';
import type { ShelfItem } from '../../../ui/shelf.ts';
import { catalogue } from '../catalogue.ts';
import { Cover, Pieces } from './Cover.tsx';

export const cantStopOnShelf: ShelfItem = {
  id: 'cant-stop',
  Cover,
  Pieces,
  boxColour: '#4b3f80',
  catalogue,
  quickBots: ['easy'],
  usualPlayers: 2,
  hasCoach: true,
  hasLuck: true,
  hasPrintSet: true,
  loadBench: async () => (await import('../workshop/bench.ts')).bench,
  load: async () => anyBoard((await import('./module.ts')).cantStopBoard),
  loadLesson: async () => (await import('../lesson/lesson.ts')).lesson,
};
