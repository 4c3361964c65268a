// Each decision has its own deadline. Times come from `TableServices.now`, which skips downtime.
import type { Seat } from '../engine/game.ts';
import type { Clock } from './entries.ts';
import { askedAt, personAt, type Clocks, type Situation } from './situation.ts';

export const MAX_CLOCK_SECONDS = 3600;
export const MAX_CLOCK_DAYS = 14;

/** Screens trail the table while they play moves back, and that time is not the player's. */
export const PLAYBACK_MS_AN_EVENT = 1000;
const MAX_PLAYBACK_MS = 120_000;

const DAY_MS = 24 * 60 * 60 * 1000;

export const NO_CLOCKS: Clocks = { deadlines: new Map(), shownAt: 0 };

export const isOverDays = (clock: Clock | null | undefined): boolean =>
  Boolean(clock && 'days' in clock);

export const limitOf = (clock: Clock): number =>
  'days' in clock ? clock.days * DAY_MS : clock.seconds * 1000;

interface Progress {
  readonly at: number;
  /** The seats whose time starts again, if they are asked. */
  readonly fresh: readonly Seat[];
  readonly events: readonly unknown[];
  /** A person who has just acted has seen all that came before. */
  readonly isCaughtUp: boolean;
}

/** The clocks for the seats that this situation asks. Those that were running run on. */
export function wind(situation: Situation, progress: Progress): Clocks {
  const { box, lobby, clocks } = situation;
  if (!lobby.clock) return clocks;
  const now = clocks.pausedAt ?? progress.at;
  const from = progress.isCaughtUp ? now : Math.max(now, clocks.shownAt);
  // Only what everyone sees counts, or a deadline would give a secret away.
  const seen = progress.events.filter((event) => box.game.seen(event, null) !== undefined);
  const playback = seen.length * PLAYBACK_MS_AN_EVENT;
  const shownAt = Math.min(from + playback, now + MAX_PLAYBACK_MS);
  const full = shownAt + limitOf(lobby.clock);
  const deadlines = askedAt(situation)
    .filter((seat) => personAt(situation, seat))
    .map((seat): [Seat, number] => [
      seat,
      progress.fresh.includes(seat) ? full : (clocks.deadlines.get(seat) ?? full),
    ]);
  return { ...clocks, shownAt, deadlines: new Map(deadlines) };
}

export function resume({ deadlines, shownAt, pausedAt }: Clocks, at: number): Clocks {
  const pause = at - (pausedAt ?? at);
  const later = [...deadlines].map(([seat, deadline]): [Seat, number] => [seat, deadline + pause]);
  return { deadlines: new Map(later), shownAt: shownAt + pause };
}

/** The deadlines that time is running towards. */
export const runningClocks = ({ clocks, ending }: Situation): [Seat, number][] =>
  clocks.pausedAt === undefined && !ending ? [...clocks.deadlines] : [];

export const outOfTime = (situation: Situation, now: number): Seat[] =>
  runningClocks(situation).flatMap(([seat, deadline]) => (deadline <= now ? seat : []));
