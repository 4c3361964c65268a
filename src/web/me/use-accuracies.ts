import { useEffect, useState } from 'react';
import { fetchRecord } from '../replay/recording.ts';
import { keyOf, rememberAccuracy, rememberedAccuracies } from '../review/remembered.ts';
import type { Accuracies } from '../review/remembered.ts';
import { Reviewer } from '../review/reviewer.ts';
import type { Outing } from './outings.ts';

interface Worked {
  readonly accuracies: Accuracies;
  /** The keys of those that could not be worked out on this visit. */
  readonly failed: readonly string[];
}

/** Works out the missing accuracies, one game at a time, for as long as the page is open. */
export function useAccuracies(outings: readonly Outing[]): Worked {
  const [reviewer] = useState(() => new Reviewer());
  const [worked, setWorked] = useState<Worked>(() => ({
    accuracies: rememberedAccuracies(),
    failed: [],
  }));
  const { accuracies, failed } = worked;
  const next = outings.find((one) => !accuracies.has(keyOf(one)) && !failed.includes(keyOf(one)));
  const { id, seat } = next ?? {};

  useEffect(() => {
    if (!id || !seat) return reviewer.stop();
    const key = keyOf({ id, seat });
    let isWanted = true;
    let isDone = false;
    const work = async (): Promise<void> => {
      const record = await fetchRecord(id);
      if (!isWanted) return;
      const accuracy = await reviewer.accuracy(record, seat);
      isDone = true;
      rememberAccuracy({ id, seat }, accuracy);
      setWorked((old) => ({ ...old, accuracies: new Map(old.accuracies).set(key, accuracy) }));
    };
    work().catch(() => setWorked((old) => ({ ...old, failed: [...old.failed, key] })));
    return () => {
      isWanted = false;
      // A worker that is free keeps its coach for the next game.
      if (!isDone) reviewer.stop();
    };
  }, [reviewer, id, seat]);
  useEffect(() => () => reviewer.stop(), [reviewer]);
  return worked;
}
