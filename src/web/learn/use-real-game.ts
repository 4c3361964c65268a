import type { Lesson } from '../../ui/lesson.ts';
import { useGoToTable } from '../go-to-table.ts';
import { openTable } from '../offline/open-table.ts';
import { useAction } from '../use-action.ts';

export interface RealGame {
  readonly open: () => void;
  readonly isOpening: boolean;
}

/** The started table against bots that a lesson leads to. */
export function useRealGame(game: string, { bots }: Lesson): RealGame {
  const goToTable = useGoToTable();
  const [run, isOpening] = useAction();
  const request = { game, players: bots.length + 1, bots };
  const open = (): void => run(async () => goToTable(await openTable(request), { start: true }));
  return { open, isOpening };
}
