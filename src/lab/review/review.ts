// The coach's review of a record: the chances all the way, and a verdict on every decision.
import { advise, randomAt, type Advice } from '../../engine/advice.ts';
import type { Coach } from '../../engine/coach.ts';
import type { Game, Seat } from '../../engine/game.ts';
import { InputError } from '../../engine/input-error.ts';
import type { Phrase } from '../../engine/language.ts';
import { canonicalMove, Match, parseEntry } from '../../engine/match.ts';
import type { Random } from '../../engine/random.ts';
import type { GameRecord } from '../../engine/record.ts';
import { sidesOf } from '../../engine/sides.ts';
import { markOf, scoreSeat, scoreSides } from './scores.ts';
import type { Mark, SeatScore, SideScore } from './scores.ts';

/** Only a decision with more than one legal move gets a verdict. */
export interface Verdict extends Advice {
  /** Its place in the record's `moves`, from 0. */
  readonly index: number;
  readonly seat: Seat;
  readonly played: string;
  readonly best: string;
  /** The chance of winning that was given up. */
  readonly loss: number;
  readonly mark?: Mark;
}

export interface Review {
  readonly caveat?: Phrase;
  /** Before the first entry and after each one: a chance for each of `sides`. */
  readonly chances: readonly (readonly number[])[];
  readonly decisions: readonly Verdict[];
  readonly sides: readonly SideScore[];
}

interface ReviewRequest {
  readonly game: Game;
  readonly coach: Coach;
  /** It must be legal, and may stop anywhere. */
  readonly record: GameRecord;
  /** One for each seat. */
  readonly names: readonly string[];
  /** Told after each entry how much is done, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** Several times as long as any real game. */
const MAX_REVIEW_ENTRIES = 10_000;

export function checkLength({ moves }: GameRecord): void {
  if (moves.length <= MAX_REVIEW_ENTRIES) return;
  const problem = `The coach reviews at most ${MAX_REVIEW_ENTRIES} entries, and "moves" has ${moves.length}.`;
  throw new InputError('too-long', problem);
}

export function reviewGame(request: ReviewRequest): Review {
  const { game, coach, record, onProgress } = request;
  checkLength(record);
  const sides = sidesOf(game, record);
  const match = Match.start(game, record);
  const chancesAt = (index: number): number[] => {
    const bySeat = chancesIn(match, coach, record.players, randomAt(index));
    return sides.map(([seat]) => bySeat[seat! - 1]!);
  };

  const chances = [chancesAt(0)];
  const decisions: Verdict[] = [];
  record.moves.forEach((entry, index) => {
    const verdict = judge(request, match, index);
    if (verdict) decisions.push(verdict);
    match.play(entry);
    chances.push(chancesAt(index + 1));
    onProgress?.((index + 1) / record.moves.length);
  });
  return { caveat: coach.caveat, chances, decisions, sides: scoreSides(sides, chances, decisions) };
}

/** One seat's score as `reviewGame` gives it, without the work for the other seats and the graph. */
export function reviewSeat(request: ReviewRequest, seat: Seat): SeatScore {
  const match = Match.start(request.game, request.record);
  const verdicts = request.record.moves.flatMap((entry, index) => {
    const verdict = parseEntry(entry).seat === seat ? judge(request, match, index) : undefined;
    match.play(entry);
    return verdict ?? [];
  });
  return scoreSeat(seat, verdicts);
}

/** By seat. Someone who plays alone always wins in the end, so there the coach has the last word. */
function chancesIn(match: Match, coach: Coach, players: number, random: Random): number[] {
  const { over, winners } = match.result();
  return over && players > 1
    ? Array.from({ length: players }, (_, at) => Number(winners.includes(at + 1)))
    : coach.chances(match.view(null), random);
}

function judge(
  { game, coach, record, names }: ReviewRequest,
  match: Match,
  index: number,
): Verdict | undefined {
  const { seat, text } = parseEntry(record.moves[index]!);
  const legal = seat === null ? [] : game.legal(match.state, seat);
  if (seat === null || legal.length < 2) return undefined;

  const view = match.view(seat);
  const decision = { seat, legal, view: () => view, random: randomAt(index) };
  const advice = advise(game, coach, decision, names);
  const played = canonicalMove(game, text)!;
  const { loss } = advice.candidates.find(({ move }) => move === played)!;
  const best = advice.candidates[0]!.move;
  return { index, seat, played, best, loss, mark: markOf(loss), ...advice };
}
