import type { ShelfItem } from '../ui/board.ts';
import { cantStopOnShelf } from './cant-stop/board/shelf.ts';

export const SHELF: readonly ShelfItem[] = [cantStopOnShelf];
