import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import type { Snapshot } from '../../../table/messages.ts';
import type { TablePlayer } from '../../../ui/board.ts';
import { isHost, ownSeatsIn } from '../../table/players.ts';
import { ask } from '../../table/requests.ts';
import { useAction } from '../../use-action.ts';
import { canVote, hasOthers, hasVoted, seatsWhere, undecidedSeats } from '../attendance.ts';
import { Action, FinalAction } from './Action.tsx';

interface ActionsProps {
  snapshot: Snapshot;
  players: readonly TablePlayer[];
  onDone: () => void;
}

/** What the viewer can do about a running game as a whole. */
export function Actions({ snapshot, players, onDone }: ActionsProps): ReactNode {
  const { t } = useTranslation('company');
  const [, navigate] = useLocation();
  const [run, disabled] = useAction();
  const { id, clock, paused } = snapshot;
  const words = (name: string): { title: string; hint: string; disabled: boolean } => ({
    title: t(`actions.${name}`),
    hint: t(`actions.${name}Hint`),
    disabled,
  });
  const finishWith = (request: () => Promise<void>) => () => run(() => request().then(onDone));

  const leave = (): void => run(() => ask(id, 'goAway').then(() => navigate('/')));
  const abandon = finishWith(() => ask(id, 'abandon', true));
  const resignations = seatsWhere(snapshot, (seat) => seat.you && seat.absence !== 'resigned').map(
    (seat) => ({
      label:
        ownSeatsIn(snapshot).length > 1
          ? t('actions.resignAs', { name: players[seat - 1]!.name })
          : t('actions.resignNow'),
      act: finishWith(() => ask(id, 'resign', seat)),
    }),
  );
  const mayAbandon = canVote(snapshot) && !hasVoted(snapshot);
  const hasLastWord = undecidedSeats(snapshot).length === 0;

  return (
    <>
      {clock && isHost(snapshot) && (
        <Action
          icon={paused ? 'play' : 'pause'}
          {...words(paused ? 'resume' : 'pause')}
          onClick={finishWith(() => ask(id, 'pause', !paused))}
        />
      )}
      {canVote(snapshot) && hasOthers(snapshot) && (
        <Action icon="door" {...words('leave')} onClick={leave} />
      )}
      {resignations.length > 0 && (
        <FinalAction icon="flag" {...words('resign')} answers={resignations} />
      )}
      {mayAbandon && !hasLastWord && <Action icon="box" {...words('propose')} onClick={abandon} />}
      {mayAbandon && hasLastWord && (
        <FinalAction
          icon="box"
          {...words('abandon')}
          answers={[{ label: t('actions.abandonNow'), act: abandon }]}
        />
      )}
    </>
  );
}
