import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BotFace } from './BotFace.tsx';
import { botsIn } from './levels.ts';
import './bot-choices.css';

interface BotChoicesProps {
  game: string;
  /** The bot that has the seat now. */
  current?: string;
  onChoose: (bot: string) => void;
}

export function BotChoices({ game, current, onChoose }: BotChoicesProps): ReactNode {
  const { t } = useTranslation(game);
  return (
    <div className="bot-choices">
      {botsIn(t).map((bot) => (
        <button
          key={bot}
          className="button bot-choice"
          aria-current={bot === current || undefined}
          onClick={() => onChoose(bot)}
        >
          <BotFace bot={bot} />
          <b>{t(`bots.${bot}.name`)}</b> <span className="hint">{t(`bots.${bot}.about`)}</span>
        </button>
      ))}
    </div>
  );
}
