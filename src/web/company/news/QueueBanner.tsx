import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Snapshot } from '../../../table/messages.ts';
import { signIn } from '../../guest.ts';
import { ask } from '../../table/requests.ts';
import { Banner } from './Banner.tsx';

interface QueueBannerProps {
  snapshot: Snapshot;
  onQueued: () => void;
}

/** Lets a spectator ask for a seat in the next game. */
export function QueueBanner({ snapshot, onQueued }: QueueBannerProps): ReactNode {
  const { t } = useTranslation('company');
  const { id, latecomers } = snapshot;
  const own = latecomers.find(({ you }) => you);

  if (own) {
    const withdraw = {
      label: t('news.withdraw'),
      act: () => ask(id, 'queue', false),
      isQuiet: true,
    };
    return <Banner icon="check" text={t('news.queued', { name: own.name })} answers={[withdraw]} />;
  }
  const act = async (): Promise<void> => {
    await signIn();
    await ask(id, 'queue', true);
    onQueued();
  };
  return (
    <Banner
      icon="friends"
      text={t('news.invitation')}
      answers={[{ label: t('news.queue'), act }]}
    />
  );
}
