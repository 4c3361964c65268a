import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Snapshot } from '../../table/messages.ts';
import { useGoToTable } from '../go-to-table.ts';
import { BotFace } from '../lobby/BotFace.tsx';
import { botsIn, kindsAt, levelAbove } from '../lobby/levels.ts';
import { isAloneWithBots, ownSeatsIn } from '../table/players.ts';
import { ask } from '../table/requests.ts';
import { useAction } from '../use-action.ts';
import './next-level.css';

/** For someone who has just beaten bots on their own: the same table again, one level up. */
export function NextLevel({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const { id, game, winners, rematch } = snapshot;
  const { t } = useTranslation('evening');
  const { t: words } = useTranslation(game);
  const goToTable = useGoToTable();
  const [run, isBusy] = useAction();

  const kinds = kindsAt(snapshot);
  const hasWon = !snapshot.ending && ownSeatsIn(snapshot).some((seat) => winners.includes(seat));
  const hasEarnedIt = hasWon && isAloneWithBots(snapshot) && snapshot.past === undefined;
  const level = kinds.length > 0 ? levelAbove(kinds, botsIn(words)) : undefined;
  if (!hasEarnedIt || !level || (rematch && !isBusy)) return null;
  return (
    <button
      className="next-level"
      disabled={isBusy}
      onClick={() => run(async () => goToTable(await ask(id, 'next', undefined, level)))}
    >
      <BotFace bot={level} />
      {t('nextLevel', { level: words(`bots.${level}.name`) })}
    </button>
  );
}
