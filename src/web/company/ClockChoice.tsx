import { Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Clock } from '../../table/entries.ts';
import type { Snapshot } from '../../table/messages.ts';
import { Choice } from '../../ui/Choice.tsx';

interface ClockChoiceProps {
  snapshot: Snapshot;
  /** Only the host has it. */
  configure?: (change: { clock: Clock | null }) => void;
}

const KINDS = ['none', 'seconds', 'days'] as const;
const USUAL = { seconds: [30, 60, 120], days: [1, 3, 7] };

type Unit = keyof typeof USUAL;

const clockOf = (unit: Unit, amount: number): Clock =>
  unit === 'days' ? { days: amount } : { seconds: amount };

export function ClockChoice(props: ClockChoiceProps): ReactNode {
  return (
    <Suspense>
      <Kind {...props} />
      <Amount {...props} />
    </Suspense>
  );
}

function Kind({ snapshot: { clock }, configure }: ClockChoiceProps): ReactNode {
  const { t } = useTranslation('company');
  return (
    <Choice
      legend={t('clock.title')}
      values={KINDS}
      value={KINDS.find((kind) => clock && kind in clock) ?? 'none'}
      label={(kind) => t(`clock.kinds.${kind}`)}
      onChange={
        configure &&
        ((kind) => configure({ clock: kind === 'none' ? null : clockOf(kind, USUAL[kind][1]!) }))
      }
      hint={clock ? undefined : t('clock.noneHint')}
    />
  );
}

function Amount({ snapshot: { clock }, configure }: ClockChoiceProps): ReactNode {
  const { t } = useTranslation('company');
  if (!clock) return null;
  const [unit, chosen]: [Unit, number] =
    'days' in clock ? ['days', clock.days] : ['seconds', clock.seconds];
  const label = (count: number): string =>
    unit === 'seconds' && count % 60 === 0
      ? t('clock.minutes', { count: count / 60 })
      : t(`clock.${unit}`, { count });
  return (
    <Choice<number>
      legend={t(`clock.each.${unit}`)}
      // The API takes amounts that are not on offer here.
      values={[...new Set([...USUAL[unit], chosen])].sort((a, b) => a - b)}
      value={chosen}
      label={label}
      onChange={configure && ((amount) => configure({ clock: clockOf(unit, amount) }))}
      hint={t('clock.hint')}
    />
  );
}
