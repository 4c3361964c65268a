import { clsx } from 'clsx';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { onShelf } from '../../games/boards.ts';
import type { TablePlayer } from '../../ui/board.ts';
import { announce } from '../../ui/Announcements.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { audit, type Audit } from '../dice/audit.ts';
import { LuckDialog } from '../dice/LuckDialog.tsx';
import { ProofDialog } from '../dice/ProofDialog.tsx';
import { VERDICT_ICONS } from '../dice/verdict-icons.ts';
import { witnessedAt } from '../dice/witness.ts';
import { recordingAt, type Recording } from '../replay/recording.ts';
import { useAction } from '../use-action.ts';

interface LookBackProps {
  id: string;
  game: string;
  players: readonly TablePlayer[];
  /** All that this screen has shown of the game. */
  events: readonly unknown[];
}

interface Checked {
  readonly recording: Recording;
  readonly audit: Audit;
}

/** The replay, the luck, and the check of the dice, which runs unasked. */
export function LookBack({ id, game, players, events }: LookBackProps): ReactNode {
  const { t } = useTranslation('dice');
  const [checked, setChecked] = useState<Checked>();
  const [subject, setSubject] = useState<'luck' | 'proof'>();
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
  // If the record can't be had now, a button tries again and says why.
  useEffect(() => void checkUnasked().then(setChecked, () => {}), []);
  const open = (next: typeof subject): void =>
    run(async () => {
      setChecked(checked ?? (await check()));
      setSubject(next);
    });

  const Details = subject === 'luck' ? LuckDialog : ProofDialog;

  return (
    <div className="look-back">
      <Link href={`/replay/${id}`}>
        <Icon name="replay" />
        {t('replay')}
      </Link>
      {onShelf(game).hasLuck && (
        <button onClick={() => open('luck')}>
          <Icon name="chart" />
          {t('luck.title')}
        </button>
      )}
      {verdict !== 'none' && (
        <button
          className={clsx(verdict === 'fails' && 'look-back-alarm')}
          onClick={() => open('proof')}
        >
          <Icon name={VERDICT_ICONS[verdict]} />
          {t(`badge.${verdict}`)}
        </button>
      )}
      {checked && subject && (
        <Details {...checked} players={players} onClose={() => setSubject(undefined)} />
      )}
    </div>
  );
}
