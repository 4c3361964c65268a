import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { onShelf } from '../../games/boards.ts';
import { Icon } from '../../ui/Icon.tsx';
import { usePageTitle } from '../me/title.ts';
import { addressOf } from './place.ts';
import { ReplayBar } from './ReplayBar.tsx';
import { ReplayDialogs } from './ReplayDialogs.tsx';
import { Scrubber } from './Scrubber.tsx';
import { Stage } from './Stage.tsx';
import { Transport } from './Transport.tsx';
import { useProjector } from './use-projector.ts';
import { useViewing } from './use-viewing.ts';
import type { Reel } from './viewing.ts';

export function Replay(reel: Reel): ReactNode {
  const { t, i18n } = useTranslation('replay');
  const viewing = useViewing(reel, ...useProjector(reel));
  usePageTitle(`${t('title')} · ${t('title', { ns: reel.board.game.id })}`);
  const review = i18n.t('review', { ns: 'evening' });

  return (
    <div className="table-page replay-page">
      <ReplayBar {...viewing} name={t('title')} />
      <Stage {...viewing} />
      <Transport {...viewing}>
        <Scrubber {...viewing} />
        {onShelf(reel.board.game.id).hasCoach && (
          <Link
            className="transport-on transport-review"
            href={addressOf('review', reel.recording, viewing.projection)}
            aria-label={review}
            title={review}
          >
            <Icon name="graph" />
            <span>{review}</span>
          </Link>
        )}
      </Transport>
      <ReplayDialogs {...viewing} />
    </div>
  );
}
