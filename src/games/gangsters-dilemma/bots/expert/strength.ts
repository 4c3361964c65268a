// The net rates each player alone, so that one rating serves every outcome that leaves the player
// with those holdings. A few sums then set the ratings against each other, and a player's chance is
// their share of the table's strength.
import type { Net } from '../../../../bots/net.ts';
import type { Seat } from '../../../../engine/game.ts';
import { ORIGINAL } from '../../edition/original.ts';
import { has, lowestOf, sizeOf, withoutLowest } from './bits.ts';
import { KINDS_OF_WAY, SITES, type Portrait } from './features.ts';

// The net's outputs. Each adds to the logarithm of a strength.
const BASE = 0;
/** It counts as far as the leader has come: slow plans are worth less near the end. */
const HASTE = 1;
/** It goes to the next cop, who may seize what this player holds. */
const BOOTY = 2;
/** One for each kind of way, and it counts for each such way that is closed. */
const CLOSURE = 3;

export const OUTPUTS = CLOSURE + KINDS_OF_WAY;

/** About what the net adds for a point, for those that it is not told of. */
const A_POINT = 0.07;

export interface Rating {
  readonly score: number;
  readonly base: number;
  readonly haste: number;
  readonly booty: number;
  /** By location: what it means to the player that it is closed. */
  readonly closures: readonly number[];
}

/** How the next round begins. */
export interface Outlook {
  readonly cop: Seat;
  /** A set of locations. */
  readonly closed: number;
}

export function rate(net: Net, { features, ways, score, untold }: Portrait): Rating {
  const outputs = net.run(features);
  const closures: number[] = [];
  for (let location = 0; location <= SITES; location++) {
    let closure = 0;
    for (let kind = 0; kind < KINDS_OF_WAY; kind++) {
      if (has(ways[kind]!, location)) closure += outputs[CLOSURE + kind]!;
    }
    closures.push(closure);
  }
  const base = outputs[BASE]! + A_POINT * untold;
  return { score, base, haste: outputs[HASTE]!, booty: outputs[BOOTY]!, closures };
}

/** From about −0.5 at the start to 0.5 near the end. */
function latenessOf(players: readonly { readonly score: number }[]): number {
  let lead = 0;
  for (let at = 0; at < players.length; at++) lead = Math.max(lead, players[at]!.score);
  return lead / ORIGINAL.winningScore - 0.5;
}

/** Fills `chances` with each seat's chance of winning, and returns it. */
export function shareOut(
  ratings: readonly Rating[],
  { cop, closed }: Outlook,
  chances: number[] = [],
): number[] {
  const lateness = latenessOf(ratings);
  let allBooty = 0;
  for (let at = 0; at < ratings.length; at++) allBooty += ratings[at]!.booty;
  let total = 0;
  for (let at = 0; at < ratings.length; at++) {
    const { base, haste, booty, closures } = ratings[at]!;
    let sum = base + haste * lateness + (at + 1 === cop ? allBooty - booty : 0);
    for (let rest = closed; rest !== 0; rest = withoutLowest(rest))
      sum += closures[lowestOf(rest)]!;
    total += chances[at] = Math.exp(sum);
  }
  for (let at = 0; at < ratings.length; at++) chances[at]! /= total;
  return chances;
}

/** By seat and output: how the cross-entropy grows with it, given how far too high each chance is. */
export function blamesFor(
  portraits: readonly Portrait[],
  { cop, closed }: Outlook,
  errors: readonly number[],
): number[][] {
  return portraits.map(({ ways }, at) => {
    const error = errors[at]!;
    const blame: number[] = [];
    blame[BASE] = error;
    blame[HASTE] = error * latenessOf(portraits);
    blame[BOOTY] = at + 1 === cop ? 0 : errors[cop - 1]!;
    ways.forEach((way, kind) => (blame[CLOSURE + kind] = error * sizeOf(way & closed)));
    return blame;
  });
}
