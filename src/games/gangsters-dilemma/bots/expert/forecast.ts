// From what each player holds before the deliveries to each one's chance of winning. The net gives
// every player a strength, and a player's chance is their share of the table's strength.
import type { Features, Net } from '../../../../bots/net.ts';
import type { Seat } from '../../../../engine/game.ts';
import { afterDelivery, canPay, demandOf, type Demand } from '../../demands.ts';
import { FACE_UP_DEMANDS, WINNING_SCORE } from '../../numbers.ts';
import { fromCopsLeft, leftOf } from '../../seats.ts';
import type { Player, View } from '../../types.ts';
import { bit, has } from './bits.ts';
import { featuresOf } from './features.ts';

/** A `taken` is the set of demands, by their slots, that are delivered. This may be added to it. */
const MAY_DELIVER = FACE_UP_DEMANDS;

/** Something that a seat may come to hold, with what has been worked out about it so far. */
export interface Hand {
  readonly seat: Seat;
  readonly player: Player;
  /** The slots of the demands that it can pay for. */
  readonly payable: number;
  /** These two go by `taken`. */
  readonly strengths: number[];
  readonly choices: (Choice | undefined)[];
}

interface Choice {
  readonly taken: number;
  readonly after: Hand;
  /** Of winning, if the others' holdings stay as they are. */
  readonly odds: number;
}

export const strengthOf = (net: Net, features: Features): number => Math.exp(net.run(features)[0]!);

export class Forecast {
  /** What each seat holds now. */
  readonly hands: readonly Hand[];
  private readonly net: Net;
  private readonly view: View;
  private readonly queue: readonly Seat[];
  private readonly nextCop: Seat;
  private readonly demandsLeft: (readonly Demand[] | undefined)[] = [];
  // How the last `play` ended.
  private readonly ends: Hand[];
  private readonly chances: number[];
  private taken = 0;
  private hopefuls = 0;

  /** With `isBetweenRounds`, the view's round is yet to begin and nobody delivers. */
  constructor(net: Net, view: View, isBetweenRounds = false) {
    this.net = net;
    this.view = view;
    this.queue = isBetweenRounds ? [] : view.phase === 'deliver' ? view.queue : fromCopsLeft(view);
    this.nextCop = isBetweenRounds ? view.cop! : leftOf(view, view.cop!);
    this.hands = view.players.map((player, index) => this.hand(index + 1, player));
    this.ends = [...this.hands];
    this.chances = view.players.map(() => 0.5);
  }

  hand(seat: Seat, player: Player): Hand {
    const { demands } = this.view;
    let payable = 0;
    for (let slot = 0; slot < demands.length; slot++) {
      if (canPay(player, demands[slot]!)) payable |= bit(slot);
    }
    const strengths = new Array<number>(bit(MAY_DELIVER + 1)).fill(NaN);
    return { seat, player, payable, strengths, choices: [] };
  }

  /** The best of these holdings for the seat. */
  best(seat: Seat, players: readonly Player[]): Hand {
    return players
      .map((player) => this.hand(seat, player))
      .reduce((best, hand) =>
        this.choose(hand, 0).odds > this.choose(best, 0).odds ? hand : best,
      );
  }

  /** Each seat's chance after delivering from these hands, in an array that the next call reuses. */
  play(hands: readonly Hand[] = this.hands): readonly number[] {
    const { chances, ends } = this;
    const winner = this.deliver(hands);
    let total = 0;
    for (let at = 0; at < chances.length; at++) {
      const strength = winner ? Number(winner === at + 1) : this.strength(ends[at]!, this.lot(at));
      chances[at] = strength;
      total += strength;
    }
    for (let at = 0; at < chances.length; at++) chances[at]! /= total;
    return chances;
  }

  /** What the net is asked about each seat as things stand, unless someone is about to win. */
  questions(): Features[] | undefined {
    if (this.deliver(this.hands)) return undefined;
    return this.ends.map((hand, at) => this.features(hand, this.lot(at)));
  }

  /** Returns the winner, or 0. */
  private deliver(hands: readonly Hand[]): Seat {
    const { ends, queue } = this;
    const isDemandDue = this.view.demands.length < FACE_UP_DEMANDS;
    let taken = 0;
    let hopefuls = 0;
    for (let at = 0; at < hands.length; at++) ends[at] = hands[at]!;
    for (let turn = 0; turn < queue.length; turn++) {
      const seat = queue[turn]!;
      const hand = hands[seat - 1]!;
      if ((hand.payable & ~taken) !== 0) {
        const choice = this.choose(hand, taken);
        if (choice.odds === Infinity) return seat;
        ends[seat - 1] = choice.after;
        taken = choice.taken;
      } else if (taken !== 0 || isDemandDue) {
        hopefuls |= bit(seat);
      }
    }
    this.taken = taken;
    this.hopefuls = hopefuls;
    return 0;
  }

  private lot(index: number): number {
    return has(this.hopefuls, index + 1) ? this.taken | bit(MAY_DELIVER) : this.taken;
  }

  /** Whoever can deliver is taken to do so. */
  private choose(hand: Hand, taken: number): Choice {
    let best = hand.choices[taken];
    if (best) return best;
    this.view.demands.forEach((demand, slot) => {
      if (!has(hand.payable & ~taken, slot)) return;
      const after = this.hand(hand.seat, afterDelivery(hand.player, demand));
      const odds = this.odds(after, taken | bit(slot));
      if (!best || odds > best.odds) best = { taken: taken | bit(slot), after, odds };
    });
    return (hand.choices[taken] = best ?? { taken, after: hand, odds: this.odds(hand, taken) });
  }

  private odds(hand: Hand, taken: number): number {
    if (hand.player.score >= WINNING_SCORE) return Infinity;
    let rivals = 0;
    for (const rival of this.hands) {
      if (rival.seat !== hand.seat) rivals += this.strength(rival, taken);
    }
    return this.strength(hand, taken) / rivals;
  }

  private strength(hand: Hand, taken: number): number {
    const known = hand.strengths[taken]!;
    if (!Number.isNaN(known)) return known;
    return (hand.strengths[taken] = strengthOf(this.net, this.features(hand, taken)));
  }

  private features({ seat, player }: Hand, taken: number): Features {
    const { players, options, demands } = this.view;
    this.demandsLeft[taken] ??= demands.filter((_, slot) => !has(taken, slot)).map(demandOf);
    return featuresOf(player, {
      players: players.length,
      compact: options.compact,
      wait: (seat - this.nextCop + players.length) % players.length,
      demands: this.demandsLeft[taken],
      mayDeliver: has(taken, MAY_DELIVER),
    });
  }
}
