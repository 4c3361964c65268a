import { clsx } from 'clsx';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { TablePlayer } from '../../ui/board.ts';
import { announce } from '../../ui/Announcements.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { audit, type Audit } from '../dice/audit.ts';
import { DiceDialog } from '../dice/DiceDialog.tsx';
import { VERDICT_ICONS } from '../dice/verdict-icons.ts';
import { witnessedAt } from '../dice/witness.ts';
import { recordingAt, type Recording } from '../replay/recording.ts';
import { useAction } from '../use-action.ts';

interface LookBackProps {
  id: string;
  players: readonly TablePlayer[];
  /** All that this screen has shown of the game. */
  events: readonly unknown[];
}

interface Checked {
  readonly recording: Recording;
  readonly audit: Audit;
}

/** The way to the replay, and the check of the dice, which runs unasked. */
export function LookBack({ id, players, events }: LookBackProps): ReactNode {
  const { t } = useTranslation('dice');
  const [checked, setChecked] = useState<Checked>();
  const [isOpen, setOpen] = useState(false);
  const [run] = useAction();
  const verdict = checked?.audit.verdict ?? 'none';

  async function check(): Promise<Checked> {
    const watched = { viewer: players.find(({ you }) => you)?.seat ?? null, events };
    const recording = await recordingAt(id);
    const result = audit(recording, witnessedAt(id), watched);
    if (result.verdict === 'fails') announce(t('verdict.fails'));
    return { recording, audit: result };
  }
  const checkUnasked = useEffectEvent(check);
  // If the record can't be had now, the button tries again and says why.
  useEffect(() => void checkUnasked().then(setChecked, () => {}), []);
  const open = (): void =>
    run(async () => {
      setChecked(checked ?? (await check()));
      setOpen(true);
    });

  return (
    <div className="look-back">
      <Link href={`/replay/${id}`}>
        <Icon name="replay" />
        {t('replay')}
      </Link>
      <button className={clsx(verdict === 'fails' && 'look-back-alarm')} onClick={open}>
        <Icon name={VERDICT_ICONS[verdict]} />
        {t(`badge.${verdict}`)}
      </button>
      {isOpen && checked && (
        <DiceDialog {...checked} players={players} onClose={() => setOpen(false)} />
      )}
    </div>
  );
}
