import { useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { audit } from '../dice/audit.ts';
import { witnessedAt, witnessedWith } from '../dice/witness.ts';
import { usePlayers } from '../table/players.ts';
import type { Projection, Projector } from './projector.ts';
import type { Reel, Subject, Viewing } from './viewing.ts';

export function useViewing(reel: Reel, projector: Projector, projection: Projection): Viewing {
  const { recording, board } = reel;
  const { eyes, scene } = projection;
  const { t } = useTranslation('replay');
  const [subject, setSubject] = useState<Subject>();
  const open = (next: Subject | undefined): void => {
    if (next) projector.pause();
    setSubject(next);
  };

  const checked = useMemo(() => {
    const { table, record } = recording;
    return audit(recording, table ? witnessedAt(table.id) : witnessedWith(record.proof?.hash));
  }, [recording]);
  const seats = useMemo(
    () =>
      recording.seats.map((seat, index) => ({
        ...seat,
        name: seat.name || t('seat', { seat: index + 1 }),
        you: index + 1 === eyes,
      })),
    [recording, eyes, t],
  );
  const cast = usePlayers({ game: board.game.id, seats }, board, scene.view);
  // The board is seen through a seat, but nobody here plays it.
  const players = useMemo(() => cast.map((one) => ({ ...one, isOnThisDevice: false })), [cast]);
  return { ...reel, seats, players, projector, projection, audit: checked, subject, open };
}
