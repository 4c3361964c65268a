import { anyBoard } from '../../../ui/board.ts';
import type { ShelfItem } from '../../../ui/shelf.ts';
import { catalogue } from '../catalogue.ts';
import { Cover, Pieces } from './art.tsx';

export const brimOnShelf: ShelfItem = {
  id: 'brim',
  Cover,
  Pieces,
  boxColour: '#17566b',
  catalogue,
  quickBots: ['normal'],
  usualPlayers: 2,
  load: async () => anyBoard((await import('./module.ts')).brimBoard),
};
