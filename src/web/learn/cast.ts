import { useMemo } from 'react';
import { seatsOf, teamOf } from '../../engine/game.ts';
import type { SeatView } from '../../table/messages.ts';
import type { BoardModule, TablePlayer } from '../../ui/board.ts';
import { LEARNER, type Lesson } from '../../ui/lesson.ts';
import { nameOrOffer } from '../guest.ts';
import { usePlayers } from '../table/players.ts';

/** The learner and the scripted players, who go by the names that bots have at a table. */
export function useCast(board: BoardModule, { setup, bots }: Lesson, view: unknown): TablePlayer[] {
  const { game } = board;
  const seats = useMemo(() => {
    const sides = game.teams?.(setup.options) ?? setup.players;
    return seatsOf(setup.players).map((seat): SeatView => {
      const you = seat === LEARNER;
      const name = you ? nameOrOffer() : bots[0]!;
      return { name, you, host: you, bot: !you, pawn: teamOf(seat, sides) - 1 };
    });
  }, [game, setup, bots]);
  return usePlayers({ game: game.id, seats }, board, view);
}
