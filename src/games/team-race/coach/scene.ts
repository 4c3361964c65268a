import type { Seat } from '../../../engine/game.ts';
import type { Phrase } from '../../../engine/language.ts';
import type { Effect } from '../effects.ts';
import { squaresToGo } from '../forecast.ts';
import { areTeammates, seatsFrom } from '../seats.ts';
import type { State, View } from '../types.ts';

/** A decision from its seat, and the words for who is who in it. */
export class Scene {
  readonly view: View;
  readonly seat: Seat;
  readonly question: Effect;
  private readonly names: readonly string[];

  constructor(view: View, seat: Seat, names: readonly string[]) {
    this.view = view;
    this.seat = seat;
    this.question = view.stack.at(-1)!;
    this.names = names;
  }

  /** Whose piece the question is about, where that is not for the seat to choose. */
  get subject(): Seat {
    const { question } = this;
    const isAboutHop =
      question.type === 'trigger' && (question.moment === 'cover' || question.moment === 'boost');
    return isAboutHop ? question.facts.seat : this.seat;
  }

  isOurs(seat: Seat): boolean {
    return areTeammates(this.view, this.seat, seat);
  }

  isWon({ winner }: State): boolean {
    return winner !== null && this.isOurs(winner);
  }

  /** How many squares nearer to winning a piece is by then. */
  gainOf(seat: Seat, later: State): number {
    return squaresToGo(this.view, seat) - squaresToGo(later, seat);
  }

  /** The least that anyone on this team, or on any other, has left to go. */
  leastToGo(isOurs: boolean, race: State | View = this.view): number {
    return Math.min(...this.side(isOurs).map((seat) => squaresToGo(race, seat)));
  }

  /** How far it is behind the best placed of this team, or of all the rivals. */
  lagOf(seat: Seat): number {
    return squaresToGo(this.view, seat) - this.leastToGo(this.isOurs(seat));
  }

  /** As the object of a verb: "you", "Ann" or "your leader Ann". */
  who(seat: Seat): Phrase {
    if (seat === this.seat) return { key: 'coach.who.you' };
    const values = { name: this.names[seat - 1]! };
    const others = this.side(this.isOurs(seat)).filter((other) => other !== seat);
    const leads = others.length > 0 && others.every((other) => this.lagOf(other) > 0);
    if (!leads) return { key: 'coach.who.name', values };
    return { key: this.isOurs(seat) ? 'coach.who.ourLeader' : 'coach.who.theirLeader', values };
  }

  private side(isOurs: boolean): Seat[] {
    return seatsFrom(this.view, 1).filter((seat) => this.isOurs(seat) === isOurs);
  }
}
