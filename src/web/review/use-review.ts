import { useEffect, useState } from 'react';
import type { Review } from '../../lab/review/review.ts';
import { codeOf } from '../frame/problems.ts';
import type { Recording } from '../replay/recording.ts';
import type { Failure } from './jobs.ts';
import { rememberAccuracy } from './remembered.ts';
import { Reviewer } from './reviewer.ts';

export interface Reviewing {
  readonly review?: Review;
  /** From 0 to 1, once the coach has loaded. */
  readonly progress?: number;
  readonly failure?: Failure;
  readonly retry: () => void;
}

/** The review is worked out for as long as the page is open. */
export function useReview({ playable, table, seats }: Recording): Reviewing {
  const [state, setState] = useState<Omit<Reviewing, 'retry'>>({});
  const [tries, setTries] = useState(0);

  useEffect(() => {
    const reviewer = new Reviewer();
    const finish = (review: Review): void => {
      setState({ review });
      for (const { seat, accuracy } of review.sides.flatMap((side) => side.seats)) {
        if (table && seats[seat - 1]!.you) rememberAccuracy({ id: table.id, seat }, accuracy);
      }
    };
    reviewer
      .review(playable, (progress) => setState({ progress }))
      .then(finish, (error) =>
        setState({ failure: codeOf(error) === 'no-review' ? 'no-review' : 'no-coach' }),
      )
      .finally(() => reviewer.stop());
    return () => reviewer.stop();
  }, [playable, table, seats, tries]);

  const retry = (): void => {
    setState({});
    setTries(tries + 1);
  };
  return { ...state, retry };
}
