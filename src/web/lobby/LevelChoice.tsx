import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Snapshot } from '../../table/messages.ts';
import { Choice } from '../../ui/Choice.tsx';
import { BotFace } from './BotFace.tsx';
import { botsIn, kindsAt, LEVELS } from './levels.ts';
import './level-choice.css';

interface LevelChoiceProps {
  snapshot: Snapshot;
  /** Only the host has it. */
  configure?: (change: { level: string }) => void;
}

/** Sets the level of all the bots at once. */
export function LevelChoice({ snapshot, configure }: LevelChoiceProps): ReactNode {
  const { t } = useTranslation();
  const { t: words } = useTranslation(snapshot.game);
  const [kind, ...otherKinds] = kindsAt(snapshot);
  if (!configure || !kind) return null;
  const isMixed = otherKinds.length > 0;
  return (
    <div className="level-choice">
      <Choice
        legend={t('lobby.level', { count: snapshot.seats.filter((seat) => seat?.bot).length })}
        values={botsIn(words).filter((bot) => LEVELS.includes(bot))}
        value={isMixed ? '' : kind}
        label={(level) => (
          <>
            <BotFace bot={level} />
            {words(`bots.${level}.name`)}
          </>
        )}
        onChange={(level) => configure({ level })}
        hint={isMixed ? t('lobby.mixedLevels') : words(`bots.${kind}.about`)}
      />
    </div>
  );
}
