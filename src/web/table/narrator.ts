import { useTranslation } from 'react-i18next';
import type { LogLine } from '../../engine/game-box.ts';
import { say } from '../../engine/language.ts';
import type { BoardModule, TablePlayer } from '../../ui/board.ts';

/** What it takes to put a game in words. */
export interface Story {
  board: BoardModule;
  players: readonly TablePlayer[];
  /** Without one, the game is the original. */
  edition?: object;
}

type Narrator = (event: unknown) => (LogLine & { text: string }) | undefined;

export function useNarrator({ board, players, edition }: Story): Narrator {
  const { t } = useTranslation(board.game.id);
  const names = players.map(({ name }) => name);
  return (event) => {
    const line = board.narrate(event, names, edition);
    return line && { ...line, text: say(t, line) };
  };
}
