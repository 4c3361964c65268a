import { anyBoard } from '../../../ui/board.ts';
import type { ShelfItem } from '../../../ui/shelf.ts';
import { catalogue } from '../catalogue.ts';
import { Cover, Pieces } from './Cover.tsx';

export const gangstersDilemmaOnShelf: ShelfItem = {
  id: 'gangsters-dilemma',
  Cover,
  Pieces,
  boxColour: '#27396b',
  catalogue,
  quickBots: ['easy', 'easy', 'easy'],
  usualPlayers: 4,
  hasCoach: true,
  hasLuck: true,
  hasPrintSet: true,
  loadBench: async () => (await import('../workshop/bench.ts')).bench,
  load: async () => anyBoard((await import('./module.ts')).gangstersDilemmaBoard),
  loadLesson: async () => (await import('../lesson/lesson.ts')).lesson,
};
