import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFetched } from '../use-fetched.ts';

/** The ids of a game's bots, once the server has told them. */
export const useBots = (game: string): readonly string[] =>
  useFetched<{ id: string; bots: string[] }[]>('/games')?.find(({ id }) => id === game)?.bots ?? [];

interface BotChoicesProps {
  game: string;
  bots: readonly string[];
  onChoose: (bot: string) => void;
}

export function BotChoices({ game, bots, onChoose }: BotChoicesProps): ReactNode {
  const { t } = useTranslation(game);
  return bots.map((bot) => (
    <button key={bot} className="button bot-choice" onClick={() => onChoose(bot)}>
      {t(`bots.${bot}.name`)}
      <span className="hint">{t(`bots.${bot}.about`)}</span>
    </button>
  ));
}
