import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BotFace } from './BotFace.tsx';
import './bot-choices.css';

interface BotChoicesProps {
  game: string;
  onChoose: (bot: string) => void;
}

export function BotChoices({ game, onChoose }: BotChoicesProps): ReactNode {
  const { t } = useTranslation(game);
  // The catalogue has every bot, from the weakest up, and needs no server.
  const bots = Object.keys(t('bots', { returnObjects: true }));
  return bots.map((bot, index) => (
    <button key={bot} className="button bot-choice" onClick={() => onChoose(bot)}>
      <BotFace strength={index / Math.max(1, bots.length - 1)} />
      <b>{t(`bots.${bot}.name`)}</b> <span className="hint">{t(`bots.${bot}.about`)}</span>
    </button>
  ));
}
