import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Viewer } from '../../engine/game.ts';
import { luckIn, MOST_CHARTED_ENTRIES } from '../../lab/luck.ts';
import type { TablePlayer } from '../../ui/board.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { pawnStyle } from '../../ui/Pawn.tsx';
import { PlayerChoice } from '../replay/PlayerChoice.tsx';
import type { Recording } from '../replay/recording.ts';
import { LuckFigure } from './LuckFigure.tsx';
import './luck.css';

interface LuckDialogProps {
  recording: Recording;
  players: readonly TablePlayer[];
  onClose: () => void;
}

/** One player's luck, the viewer's own at first, or the whole table's. */
export function LuckDialog({ recording, players, onClose }: LuckDialogProps): ReactNode {
  const { t } = useTranslation('dice');
  const { box, playable: record, seats } = recording;
  const own = players.find(({ you }) => you)?.seat ?? seats.findIndex(({ you }) => you) + 1;
  const [seat, setSeat] = useState<Viewer>(own || null);
  const charts = useMemo(
    () => luckIn(box.game, box.luck?.(record.edition) ?? [], record, seat),
    [box, record, seat],
  );
  const isPersonal = charts.some((chart) => chart.isPersonal);
  const drawn = charts.filter(({ draws }) => draws > 0);

  return (
    <Dialog title={t('luck.title')} onClose={onClose}>
      <section className="luck" style={seat && isPersonal ? pawnStyle(seats[seat - 1]!.pawn) : {}}>
        {isPersonal && players.length > 1 && (
          <PlayerChoice
            legend={t('luck.whose')}
            players={players}
            others={[{ value: null, icon: 'friends', label: t('luck.everyone') }]}
            value={seat}
            onChange={setSeat}
          />
        )}
        {drawn.length === 0 ? <p>{t('luck.nothing')}</p> : <Legend />}
        {drawn.map((luck) => (
          <LuckFigure key={luck.chart.id} game={box.game.id} luck={luck} />
        ))}
        {record.moves.length > MOST_CHARTED_ENTRIES && (
          <p>{t('luck.cut', { most: MOST_CHARTED_ENTRIES })}</p>
        )}
        {drawn.length > 0 && <p className="hint">{t('luck.about')}</p>}
      </section>
    </Dialog>
  );
}

function Legend(): ReactNode {
  const { t } = useTranslation('dice');
  return (
    <p className="luck-legend" aria-hidden>
      {(['seen', 'expected', 'usual'] as const).map((part) => (
        <span key={part}>
          <i className={`luck-${part}`} />
          {t(`luck.${part}`)}
        </span>
      ))}
    </p>
  );
}
