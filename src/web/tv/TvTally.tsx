import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { TallyLine } from '../../table/messages.ts';
import { cssVariables } from '../../ui/css.ts';
import { Tally } from '../evening/Tally.tsx';

/** The evening's score on a slate. Nobody scrolls a TV, so a long one is written smaller. */
export function TvTally({ tally }: { tally: readonly TallyLine[] }): ReactNode {
  const { t } = useTranslation('evening');
  if (tally.length === 0) return null;
  return (
    <section className="tv-tally" style={cssVariables({ '--lines': tally.length })}>
      <h2>{t('tally.title')}</h2>
      <Tally tally={tally} />
    </section>
  );
}
