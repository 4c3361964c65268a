// What a page may ask of the review's worker. It runs the command line's own review.
import type { GameBox } from '../../engine/game-box.ts';
import type { Seat } from '../../engine/game.ts';
import type { GameRecord } from '../../engine/record.ts';
import { reviewGame, reviewSeat, type Review } from '../../lab/review/review.ts';
import { standInsFor } from '../../engine/stand-ins.ts';

export interface Job {
  readonly record: GameRecord;
  /** Set if only this seat's accuracy is wanted. */
  readonly seat?: Seat;
}

export type Failure = 'no-coach' | 'no-review';

export type Report =
  | { readonly progress: number }
  | { readonly result: Review | number | null }
  | { readonly failure: Failure };

/** Ends by telling a result or a failure. */
export async function runJob(
  { record, seat }: Job,
  loadBox: (game: string) => Promise<GameBox>,
  tell: (report: Report) => void,
): Promise<void> {
  const box = await loadBox(record.game).catch(() => undefined);
  const coach = await box?.coaching?.load(record).catch(() => undefined);
  if (!box || !coach) return tell({ failure: 'no-coach' });

  let told = -1;
  const onProgress = (share: number): void => {
    const percent = Math.floor(share * 100);
    if (percent > told) tell({ progress: (told = percent) / 100 });
  };
  const names = standInsFor(record.players);
  const request = { game: box.game, coach, record, names, onProgress };
  try {
    tell({ result: seat ? reviewSeat(request, seat).accuracy : reviewGame(request) });
  } catch (error) {
    console.error(error);
    tell({ failure: 'no-review' });
  }
}
