import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface BotChoicesProps {
  game: string;
  onChoose: (bot: string) => void;
}

export function BotChoices({ game, onChoose }: BotChoicesProps): ReactNode {
  const { t } = useTranslation(game);
  // The catalogue has every bot, and needs no server.
  const bots = Object.keys(t('bots', { returnObjects: true }));
  return bots.map((bot) => (
    <button key={bot} className="button bot-choice" onClick={() => onChoose(bot)}>
      {t(`bots.${bot}.name`)}
      <span className="hint">{t(`bots.${bot}.about`)}</span>
    </button>
  ));
}
