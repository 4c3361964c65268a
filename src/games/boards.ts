import type { ShelfItem } from '../ui/board.ts';
import { cantStopOnShelf } from './cant-stop/board/shelf.ts';
import { gangstersDilemmaOnShelf } from './gangsters-dilemma/board/shelf.ts';

export const SHELF: readonly ShelfItem[] = [cantStopOnShelf, gangstersDilemmaOnShelf];

export const onShelf = (id: string): ShelfItem => SHELF.find((game) => game.id === id)!;
