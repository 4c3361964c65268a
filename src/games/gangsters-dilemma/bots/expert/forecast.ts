// From what each player holds before the deliveries to each one's chance of winning.
import type { Net } from '../../../../bots/net.ts';
import type { Seat } from '../../../../engine/game.ts';
import { afterDelivery, canPay, faceUp } from '../../demands.ts';
import { editionOf } from '../../edition/original.ts';
import type { Demand, Edition } from '../../edition/types.ts';
import { FACE_UP_DEMANDS } from '../../numbers.ts';
import { closing } from '../../planning.ts';
import { isDemandDue } from '../../round.ts';
import { fromCopsLeft, leftOf } from '../../seats.ts';
import type { Player, View } from '../../types.ts';
import { bit, has, setOf } from './bits.ts';
import { portraitOf, type Portrait } from './features.ts';
import { rate, shareOut, type Outlook, type Rating } from './strength.ts';

/** A `taken` is the set of demands, by their slots, that are delivered. This may be added to it. */
const MAY_DELIVER = FACE_UP_DEMANDS;

/** Something that a seat may come to hold, with what has been worked out about it so far. */
export interface Hand {
  readonly seat: Seat;
  readonly player: Player;
  /** The slots of the demands that it can pay for. */
  readonly payable: number;
  /** These two go by `taken`. */
  readonly ratings: (Rating | undefined)[];
  readonly choices: (Choice | undefined)[];
}

interface Choice {
  readonly taken: number;
  readonly after: Hand;
  /** Of winning, if the others' holdings stay as they are. */
  readonly chance: number;
}

/** All that the net's chances follow from. */
export interface Question {
  /** By seat. */
  readonly portraits: readonly Portrait[];
  readonly outlook: Outlook;
}

export class Forecast {
  /** What each seat holds now. */
  readonly hands: readonly Hand[];
  private readonly net: Net;
  private readonly view: View;
  private readonly edition: Edition;
  private readonly demands: readonly Demand[];
  private readonly queue: readonly Seat[];
  private readonly outlook: Outlook;
  private readonly demandsLeft: (readonly Demand[] | undefined)[] = [];
  // How the last `play` ended.
  private readonly ends: Hand[];
  private readonly ratings: Rating[] = [];
  private readonly chances: number[] = [];
  private taken = 0;
  private hopefuls = 0;

  /** With `isBetweenRounds`, the view's round is yet to begin and nobody delivers. */
  constructor(net: Net, view: View, isBetweenRounds = false) {
    const isDelivering = view.phase === 'deliver';
    this.net = net;
    this.view = view;
    this.edition = editionOf(view);
    this.demands = faceUp(view);
    this.queue = isBetweenRounds ? [] : isDelivering ? view.queue : fromCopsLeft(view);
    this.outlook = isBetweenRounds
      ? { cop: view.cop!, closed: setOf(view.closed) }
      : { cop: leftOf(view, view.cop!), closed: isDelivering ? setOf(closing(view)) : 0 };
    this.hands = view.players.map((player, index) => this.hand(index + 1, player));
    this.ends = [...this.hands];
  }

  hand(seat: Seat, player: Player): Hand {
    const { demands } = this;
    let payable = 0;
    for (let slot = 0; slot < demands.length; slot++) {
      if (canPay(player, demands[slot]!)) payable |= bit(slot);
    }
    return { seat, player, payable, ratings: [], choices: [] };
  }

  /** The best of these holdings for the seat. */
  best(seat: Seat, players: readonly Player[]): Hand {
    const merit = (hand: Hand): number => this.choose(hand, 0).chance;
    return players
      .map((player) => this.hand(seat, player))
      .reduce((best, hand) => (merit(hand) > merit(best) ? hand : best));
  }

  /**
   * Each seat's chance after delivering from these hands, with this set of locations closed next
   * round. The next call reuses the array.
   */
  play(hands: readonly Hand[] = this.hands, closed = this.outlook.closed): readonly number[] {
    const { chances, ends, ratings } = this;
    const winner = this.deliver(hands);
    if (winner) {
      for (let at = 0; at < ends.length; at++) chances[at] = winner === at + 1 ? 1 : 0;
      return chances;
    }
    for (let at = 0; at < ends.length; at++) ratings[at] = this.rating(ends[at]!, this.lot(at));
    return shareOut(ratings, { cop: this.outlook.cop, closed }, chances);
  }

  /** What the net is asked as things stand, unless someone is about to win. */
  question(): Question | undefined {
    if (this.deliver(this.hands)) return undefined;
    const portraits = this.ends.map((hand, at) => this.portrait(hand, this.lot(at)));
    return { portraits, outlook: this.outlook };
  }

  /** Returns the winner, or 0. */
  private deliver(hands: readonly Hand[]): Seat {
    const { ends, queue } = this;
    let taken = 0;
    let hopefuls = 0;
    for (let at = 0; at < hands.length; at++) ends[at] = hands[at]!;
    for (let turn = 0; turn < queue.length; turn++) {
      const seat = queue[turn]!;
      const hand = hands[seat - 1]!;
      if ((hand.payable & ~taken) !== 0) {
        const choice = this.choose(hand, taken);
        if (choice.after.player.score >= this.edition.winningScore) return seat;
        ends[seat - 1] = choice.after;
        taken = choice.taken;
      } else if (taken !== 0 || isDemandDue(this.view)) {
        hopefuls |= bit(seat);
      }
    }
    this.taken = taken;
    this.hopefuls = hopefuls;
    return 0;
  }

  /** The `taken` of the seat at this index, as the last deliveries ended. */
  private lot(index: number): number {
    return has(this.hopefuls, index + 1) ? this.taken | bit(MAY_DELIVER) : this.taken;
  }

  private choose(hand: Hand, taken: number): Choice {
    return (hand.choices[taken] ??= this.bestDelivery(hand, taken));
  }

  /** Whoever can deliver is taken to do so. */
  private bestDelivery(hand: Hand, taken: number): Choice {
    let best: Choice | undefined;
    this.demands.forEach((demand, slot) => {
      if (!has(hand.payable & ~taken, slot)) return;
      const after = this.hand(hand.seat, afterDelivery(hand.player, demand));
      const chance = this.chanceWith(after, taken | bit(slot));
      if (!best || chance > best.chance) best = { taken: taken | bit(slot), after, chance };
    });
    return best ?? { taken, after: hand, chance: this.chanceWith(hand, taken) };
  }

  private chanceWith(hand: Hand, taken: number): number {
    if (hand.player.score >= this.edition.winningScore) return 1;
    const ratings = this.hands.map((held) =>
      this.rating(held.seat === hand.seat ? hand : held, taken),
    );
    return shareOut(ratings, this.outlook)[hand.seat - 1]!;
  }

  private rating(hand: Hand, taken: number): Rating {
    return (hand.ratings[taken] ??= rate(this.net, this.portrait(hand, taken)));
  }

  private portrait({ seat, player }: Hand, taken: number): Portrait {
    const { players, options } = this.view;
    this.demandsLeft[taken] ??= this.demands.filter((_, slot) => !has(taken, slot));
    return portraitOf(player, {
      edition: this.edition,
      players: players.length,
      compact: options.compact,
      wait: (seat - this.outlook.cop + players.length) % players.length,
      demands: this.demandsLeft[taken],
      mayDeliver: has(taken, MAY_DELIVER),
    });
  }
}
