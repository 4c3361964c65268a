import { useEffect, useMemo, useState } from 'react';
import type { TableSummary } from '../../table/listing.ts';
import { resultsOf, type Results } from '../../table/results.ts';
import { deviceGames } from '../offline/device-games.ts';
import { serverGames } from './my-tables.ts';

/** The guest's results, from whichever sources answer. They are read again when `version` changes. */
export function useResults(version: string): Results | undefined {
  const [finished, setFinished] = useState<TableSummary[]>();
  useEffect(() => {
    let isWanted = true;
    void Promise.all([serverGames(true).catch(() => []), deviceGames(true)]).then((lists) => {
      if (isWanted) setFinished(lists.flat());
    });
    return () => void (isWanted = false);
  }, [version]);
  return useMemo(() => finished && resultsOf(finished), [finished]);
}
