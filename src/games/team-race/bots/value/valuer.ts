import type { Net } from '../../../../bots/net.ts';
import { isSame } from '../../../../engine/editions/same.ts';
import { ORIGINAL } from '../../edition/original.ts';
import type { Edition } from '../../edition/types.ts';
import { MAX_SEATS } from '../../seats.ts';
import type { State } from '../../types.ts';
import { contestOf, OUTPUTS, type Contest } from './contest.ts';
import { describeCast, describeRacer, type Position, type Sight } from './features.ts';
import { Rater } from './rater.ts';
import { standingsOf } from './standings.ts';

/** Rates races at rest. */
export class Valuer {
  readonly sight: Sight;
  private readonly rater: Rater;
  private readonly biases: Float64Array;
  private readonly sums: Float64Array;
  private readonly outputs = new Float64Array(OUTPUTS * MAX_SEATS);
  private cast: State['cast'] | undefined;
  /** What that cast gives each racer's hidden sums. */
  private readonly starts: Float64Array[] = [];

  constructor(net: Net, sight: Sight) {
    this.sight = sight;
    this.rater = new Rater(net);
    this.biases = net.layers[0]!.biases;
    this.sums = this.biases.slice();
  }

  contestIn(race: State): Contest {
    if (race.cast !== this.cast) this.meet(race);
    const { rater, sums, outputs } = this;
    const position: Position = { race, standings: standingsOf(race), sight: this.sight };
    for (let racer = 0; racer < race.racers.length; racer++) {
      describeRacer(rater, position, racer);
      rater.sum(this.starts[racer]!, sums);
      rater.rate(sums, outputs, racer);
    }
    return contestOf(position.standings, outputs);
  }

  /** To be called when the net has changed. */
  forgetCast(): void {
    this.cast = undefined;
  }

  private meet(race: State): void {
    this.cast = race.cast;
    for (let racer = 0; racer < race.racers.length; racer++) {
      describeCast(this.rater, race, racer);
      this.rater.sum(this.biases, (this.starts[racer] ??= this.biases.slice()));
    }
  }
}

/** The net knows the original track square by square, and any other by what lies on it. */
export const valuerFor = (net: Net, { track }: Edition, { hands }: Pick<Sight, 'hands'>): Valuer =>
  new Valuer(net, { hands, squares: isSame(track, ORIGINAL.track) });
