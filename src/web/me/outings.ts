// How a player's accuracy changes from game to game.
import { sum } from '../../bots/mixing.ts';
import { isCounted, type Results } from '../../table/results.ts';
import type { Sitting } from '../review/remembered.ts';

/** Of each game. It bounds the chart and the work. */
export const MOST_CHARTED = 20;
const LEAST_FOR_A_TREND = 3;
/** A smaller change over the whole chart is called steady. */
const LEAST_CHANGE = 0.03;

type Played = Results['history'][number];

export interface Outing extends Sitting, Played {
  readonly isHinted: boolean;
}

export interface Rated extends Outing {
  readonly accuracy: number;
}

/** The games to chart, the latest first. In each of them, every one of the seat's moves was its own. */
export function outingsIn(history: Results['history']): Outing[] {
  const counts = new Map<string, number>();
  return history.flatMap(({ table, verdict }) => {
    const at = table.players.findIndex(({ you }) => you);
    const { botMoves, hints } = table.players[at]!;
    const count = counts.get(table.game) ?? 0;
    if (!isCounted(table) || botMoves || count === MOST_CHARTED) return [];
    counts.set(table.game, count + 1);
    return { id: table.id, seat: at + 1, table, verdict, isHinted: Boolean(hints) };
  });
}

interface Trend {
  /** The line's height at the first game and at the last. */
  readonly from: number;
  readonly to: number;
  readonly way: 'rising' | 'steady' | 'falling';
}

/** The least-squares line through the games without hints, which come oldest first. */
export function trendOf(games: readonly Pick<Rated, 'accuracy' | 'isHinted'>[]): Trend | undefined {
  const points = games.flatMap(({ accuracy, isHinted }, x) => (isHinted ? [] : { x, y: accuracy }));
  if (points.length < LEAST_FOR_A_TREND) return undefined;
  const meanX = sum(points.map(({ x }) => x)) / points.length;
  const meanY = sum(points.map(({ y }) => y)) / points.length;
  const slope =
    sum(points.map(({ x, y }) => (x - meanX) * (y - meanY))) /
    sum(points.map(({ x }) => (x - meanX) ** 2));
  const heightAt = (x: number): number => Math.max(0, Math.min(1, meanY + slope * (x - meanX)));
  const [from, to] = [heightAt(0), heightAt(games.length - 1)];
  if (Math.abs(to - from) < LEAST_CHANGE) return { from, to, way: 'steady' };
  return { from, to, way: to > from ? 'rising' : 'falling' };
}
