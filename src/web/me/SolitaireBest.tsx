import { Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Snapshot } from '../../table/messages.ts';
import { rulesKey } from '../../table/results.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useResults } from './use-results.ts';
import './solitaire-best.css';

/** For the ending of one's own solitaire game in the original. At any other table it shows nothing. */
export function SolitaireBest({ snapshot }: { snapshot: Snapshot }): ReactNode {
  if (snapshot.edition || snapshot.seats.length > 1 || !snapshot.seats[0]?.you) return null;
  return (
    <Suspense>
      <Best snapshot={snapshot} />
    </Suspense>
  );
}

function Best({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const { t } = useTranslation('me');
  const records = useResults(snapshot.id)?.solitaire;
  const best = records?.find((record) => rulesKey(record) === rulesKey(snapshot));
  if (!best) return null;
  return (
    <p className="solitaire-best">
      <Icon name="trophy" />
      {best.table === snapshot.id ? t('best.new') : t('best.yours', { count: best.turns })}
    </p>
  );
}
