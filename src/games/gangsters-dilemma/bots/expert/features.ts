// What the net is told of one player between two rounds. No good is named, since the city and the
// demands treat them alike.
import { Features } from '../../../../bots/net.ts';
import { locationsOf } from '../../city.ts';
import { ORIGINAL } from '../../edition/original.ts';
import type { Demand, Edition } from '../../edition/types.ts';
import { countLoot } from '../../goods.ts';
import { FACE_UP_DEMANDS } from '../../numbers.ts';
import type { Player } from '../../types.ts';
import { exchangeFor } from '../exchange.ts';
import { bit, setOf, sizeOf } from './bits.ts';

interface Circumstances {
  readonly edition: Edition;
  readonly players: number;
  readonly compact: boolean;
  /** How many rounds come before the player's next as the cop. */
  readonly wait: number;
  /** The face-up demands, without those that are yet to be drawn. */
  readonly demands: readonly Demand[];
  /** Whether it may still deliver one that is yet to be drawn, before the next round. */
  readonly mayDeliver: boolean;
}

export interface Portrait {
  readonly features: Features;
  /** As it would be in the original, which is all that the net has learned. */
  readonly score: number;
  /** In an edition, the points by which that is too low, or below 0 too high. */
  readonly untold: number;
  /** Sets of locations: all, and those where one visit could score, score well, and win. */
  readonly ways: readonly [number, number, number, number];
}

export const KINDS_OF_WAY = 4;

/** Up to three goods short, each with enough cash, nearly enough or too little. */
const DISTANCES = 4 * 3;

let inputs = 0;

/** Sets aside an input for each number below `size`. Larger numbers share the last. */
function oneOf(size: number): (number: number) => number {
  const first = inputs;
  inputs += size;
  return (number) => first + Math.min(number, size - 1);
}

const TABLE = oneOf(8);
const WAIT = oneOf(7);
const UNDRAWN = oneOf(2 * (FACE_UP_DEMANDS + 1));
const SCORE = oneOf(ORIGINAL.winningScore);
const CASH = oneOf(14);
const LOOT = oneOf(9);
const PAIR = oneOf(4 * 4);
const DEMAND = oneOf(6 * DISTANCES);
const WINNING_DEMAND = oneOf(DISTANCES);
const WAYS_TO_SCORE = oneOf(7);
const WAYS_TO_SCORE_WELL = oneOf(7);
const WAYS_TO_WIN = oneOf(7);
const AMOUNT = oneOf(3);

export const INPUTS = inputs;

/** What a location that is no market can be expected to pay. */
const USUAL_SHARE = 2;
const LOCATIONS = locationsOf({ compact: false });
export const SITES = LOCATIONS.length;
const EVERYWHERE = setOf(LOCATIONS);
const BLACK_MARKET = bit(5);
const SPEAKEASY = bit(6);

/** Two goods that one market deals in. */
const pair = (one: number, other: number): number =>
  PAIR(4 * Math.min(3, Math.max(one, other)) + Math.min(3, one, other));

/** The original's score that is as far from winning. Early in a longer game it is below 0. */
const asInOriginal = (score: number, edition: Edition): number =>
  ORIGINAL.winningScore - (edition.winningScore - score) * exchangeFor(edition).point;

/** The original's demands add up to no others, so the net knows no others. */
const KNOWN_SCORES = [0, 4, 7, 8, 10, 11, 12, 14, 15, 16, 17, 18, 19, 20];

/** The nearest of the original's demands: those of 4, 7 or 10 points. */
const tierOf = (points: number): number => Math.min(2, Math.max(0, Math.round((points - 4) / 3)));

export function portraitOf(player: Player, circumstances: Circumstances): Portrait {
  const { edition, players, compact, wait, demands, mayDeliver } = circumstances;
  const { loot } = player;
  const exact = asInOriginal(player.score, edition);
  const score = KNOWN_SCORES.findLast((known) => known <= exact) ?? 0;
  const cash = player.cash * exchangeFor(edition).dollar;
  const features = new Features();
  features.add(TABLE(compact ? players + 2 : players - 3));
  features.add(WAIT(wait));
  features.add(UNDRAWN(2 * (FACE_UP_DEMANDS - demands.length) + Number(mayDeliver)));
  features.add(SCORE(score));
  features.add(CASH(Math.floor(cash)));
  features.add(LOOT(countLoot(loot)));
  features.add(pair(loot.crate, loot.gin));
  features.add(pair(loot.art, loot.jewel));
  features.add(AMOUNT(0), score / 10);
  features.add(AMOUNT(1), Math.min(cash, 20) / 6);
  features.add(AMOUNT(2), Math.min(countLoot(loot), 12) / 3);
  return {
    features,
    score,
    untold: exact - score,
    ways: addDemands(features, player, circumstances),
  };
}

/** Adds how far off each demand is, and returns the ways to complete one. */
function addDemands(
  features: Features,
  player: Player,
  { edition, demands, compact }: Circumstances,
): Portrait['ways'] {
  let toScore = 0;
  let toScoreWell = 0;
  let toWin = 0;
  for (const { loot, cash, points } of demands) {
    const crate = Math.max(0, loot.crate - player.loot.crate);
    const art = Math.max(0, loot.art - player.loot.art);
    const jewel = Math.max(0, loot.jewel - player.loot.jewel);
    const gin = Math.max(0, loot.gin - player.loot.gin);
    const goods = crate + art + jewel + gin;
    const spare = player.cash - cash;

    let ways = 0;
    if (goods <= 1 && spare >= -USUAL_SHARE) {
      ways = goods === 0 ? EVERYWHERE : (crate << 1) | (art << 2) | (jewel << 3) | (gin << 4);
    }
    if (goods <= 2 && spare >= (goods - 1) * edition.prices.buy) {
      if (compact || crate + gin === 0) ways |= BLACK_MARKET;
      else if (art + jewel === 0) ways |= SPEAKEASY;
    }

    const distance = 3 * Math.min(goods, 3) + (spare >= 0 ? 0 : spare >= -USUAL_SHARE ? 1 : 2);
    const kind = 2 * tierOf(points * exchangeFor(edition).point) + Number(cash > 0);
    features.add(DEMAND(DISTANCES * kind + distance));
    toScore |= ways;
    if (kind > 0) toScoreWell |= ways;
    if (player.score + points < edition.winningScore) continue;
    features.add(WINNING_DEMAND(distance));
    toWin |= ways;
  }
  features.add(WAYS_TO_SCORE(sizeOf(toScore)));
  features.add(WAYS_TO_SCORE_WELL(sizeOf(toScoreWell)));
  features.add(WAYS_TO_WIN(sizeOf(toWin)));
  return [EVERYWHERE, toScore, toScoreWell, toWin];
}
