import { anyBoard } from '../../../ui/board.ts';
import type { ShelfItem } from '../../../ui/shelf.ts';
import { catalogue } from '../catalogue.ts';
import { Cover, Pieces } from './Cover.tsx';

export const teamRaceOnShelf: ShelfItem = {
  id: 'team-race',
  Cover,
  Pieces,
  boxColour: '#1747c9',
  catalogue,
  quickBots: ['easy', 'easy', 'easy', 'easy', 'easy'],
  usualPlayers: 6,
  hasCoach: true,
  hasLuck: true,
  hasPrintSet: true,
  loadBench: async () => (await import('../workshop/bench.ts')).bench,
  load: async () => anyBoard((await import('./module.ts')).teamRaceBoard),
  loadLesson: async () => (await import('../lesson/lesson.ts')).lesson,
  loadSandbox: async () => (await import('../sandbox/sandbox.ts')).sandbox,
};
