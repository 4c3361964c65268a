import type { ShelfItem } from '../ui/shelf.ts';
import { cantStopOnShelf } from './cant-stop/board/shelf.ts';
import { gangstersDilemmaOnShelf } from './gangsters-dilemma/board/shelf.ts';
import { teamRaceOnShelf } from './team-race/board/shelf.ts';

export const SHELF: readonly ShelfItem[] = [
  cantStopOnShelf,
  gangstersDilemmaOnShelf,
  teamRaceOnShelf,
];

export const onShelf = (id: string): ShelfItem => SHELF.find((game) => game.id === id)!;
