// A round from the reveal to its end, quick enough to be played thousands of times for one decision.
import type { Net } from '../../../../bots/net.ts';
import type { Seat } from '../../../../engine/game.ts';
import { editionOf } from '../../edition/original.ts';
import { GOODS, lootOf } from '../../goods.ts';
import { haulsAt } from '../../market.ts';
import { shareOf } from '../../resolution.ts';
import { playerAt } from '../../seats.ts';
import type { Location, View } from '../../types.ts';
import { bit, has, sizeOf } from './bits.ts';
import { Forecast, type Hand } from './forecast.ts';

/** More than there are seats, or locations. */
export const SPAN = 8;

/** Everyone's secret choices. */
export interface Choices {
  /** By seat, from 1. The cop's is not read. */
  readonly visits: Location[];
  /** By location: the set of gangsters there. */
  readonly crowds: number[];
  /** A set of locations. */
  patrols: number;
  /** Sets of seats. Whoever is questioned and in neither is silent. */
  talkers: number;
  bribers: number;
}

export class Night {
  private readonly view: View;
  private readonly forecast: Forecast;
  private readonly hands: Hand[];
  // Each hand is made when it first comes about.
  private readonly hauls = new Array<Hand | undefined>(SPAN ** 3);
  private readonly busted = new Array<Hand | undefined>(SPAN);
  private readonly bribed = new Array<Hand | undefined>(SPAN);
  private readonly takings: (Hand | undefined)[];

  constructor(net: Net, view: View) {
    this.view = view;
    this.forecast = new Forecast(net, view);
    this.hands = [...this.forecast.hands];
    this.takings = new Array<Hand | undefined>(bit(view.players.length + 1) * SPAN);
  }

  /** Each seat's chance of winning, in an array that the next call reuses. */
  play({ visits, crowds, patrols, talkers, bribers }: Choices): readonly number[] {
    const { hands } = this;
    const cop = this.view.cop!;
    let arrested = 0;
    let bribes = 0;
    let closed = patrols;
    for (let seat = 1; seat <= hands.length; seat++) {
      if (seat === cop) continue;
      const location = visits[seat]!;
      let looters = crowds[location]!;
      if (has(patrols, location)) {
        const isAlone = looters === bit(seat);
        if (!isAlone && has(bribers, seat)) {
          hands[seat - 1] = this.bribed[seat] ??= this.afterBribe(seat);
          bribes++;
          continue;
        }
        looters = isAlone ? 0 : goFree(looters & ~bribers, talkers);
      }
      if (has(looters, seat)) {
        hands[seat - 1] = this.haul(seat, location, sizeOf(looters));
      } else {
        hands[seat - 1] = this.busted[seat] ??= this.afterBust(seat);
        arrested |= bit(seat);
        closed &= ~bit(location);
      }
    }
    hands[cop - 1] = this.takings[arrested * SPAN + bribes] ??= this.afterPatrol(arrested, bribes);
    return this.forecast.play(hands, closed);
  }

  /** What the seat holds after looting as one of so many, and making the best of any market. */
  haul(seat: Seat, location: Location, looters: number): Hand {
    return (this.hauls[(seat * SPAN + location) * SPAN + looters] ??= this.afterLooting(
      seat,
      location,
      looters,
    ));
  }

  private afterLooting(seat: Seat, location: Location, looters: number): Hand {
    const { view } = this;
    const share = shareOf(view.cash[location - 1]!, looters);
    if (looters > 1 && share === shareOf(view.cash[location - 1]!, looters - 1)) {
      return this.haul(seat, location, looters - 1);
    }
    const { cash, score, loot } = playerAt(view, seat);
    const paid = { cash: cash + share, score, loot };
    return this.forecast.best(seat, haulsAt(view, location, paid));
  }

  private afterBribe(seat: Seat): Hand {
    const { cash, score, loot } = playerAt(this.view, seat);
    return this.forecast.hand(seat, { cash: cash - editionOf(this.view).bribe, score, loot });
  }

  private afterBust(seat: Seat): Hand {
    const { cash, score } = playerAt(this.view, seat);
    return this.forecast.hand(seat, { cash, score, loot: lootOf({}) });
  }

  private afterPatrol(arrested: number, bribes: number): Hand {
    const { players, cop } = this.view;
    const { cash, score, loot: own } = players[cop! - 1]!;
    const loot = lootOf(own);
    players.forEach((player, index) => {
      if (has(arrested, index + 1)) for (const good of GOODS) loot[good] += player.loot[good];
    });
    return this.forecast.hand(cop!, {
      cash: cash + bribes * editionOf(this.view).bribe,
      score,
      loot,
    });
  }
}

/** Of the suspects who paid no bribe: all if nobody talks, or one talker with someone to blame. */
function goFree(suspects: number, talkers: number): number {
  const talking = suspects & talkers;
  if (talking === 0) return suspects;
  return sizeOf(talking) === 1 && talking !== suspects ? talking : 0;
}
