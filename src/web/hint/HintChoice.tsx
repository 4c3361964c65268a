import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Snapshot } from '../../table/messages.ts';
import { Choice } from '../../ui/Choice.tsx';
import { isAloneWithBots } from '../table/players.ts';

interface HintChoiceProps {
  snapshot: Snapshot;
  /** Only the host has it. */
  configure?: (change: { hints: boolean }) => void;
}

/** The lobby's setting. Someone who is alone with bots gets hints whatever it says. */
export function HintChoice({ snapshot, configure }: HintChoiceProps): ReactNode {
  const { t } = useTranslation('hint');
  if (isAloneWithBots(snapshot)) return null;
  return (
    <Choice
      legend={t('setting.title')}
      values={[false, true]}
      value={snapshot.hints}
      label={(isOn) => t(isOn ? 'setting.on' : 'setting.off')}
      onChange={configure && ((hints) => configure({ hints }))}
      hint={t(snapshot.hints ? 'setting.aboutOn' : 'setting.aboutOff')}
    />
  );
}
