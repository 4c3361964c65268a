import type { Seat } from '../../../engine/game.ts';
import { sorted, type Card, type Token } from '../cards.ts';
import { aim, announce, NOTHING, type Effect, type Effects } from '../effects.ts';
import { hopOf, type Hop, type Manner } from '../hop.ts';
import { seatsFrom } from '../seats.ts';
import { rowOf, shareOf, squareAbove, squareAt } from '../track.ts';
import type { Racer, State } from '../types.ts';

/** The words in which abilities are written: what an owner can see, and the effects it can ask for. */
export class Owner {
  readonly seat: Seat;
  private readonly race: State;
  private readonly ability: string;

  constructor(race: State, seat: Seat, ability: string) {
    this.race = race;
    this.seat = seat;
    this.ability = ability;
  }

  get hand(): readonly Card[] {
    return this.racer(this.seat).hand;
  }

  get roomInHand(): number {
    return this.race.edition.handLimit - this.hand.length;
  }

  get place(): number {
    return this.placeOf(this.seat);
  }

  get square(): number {
    return this.squareOf(this.seat);
  }

  get everyone(): readonly Seat[] {
    return seatsFrom(this.race, 1);
  }

  /** From the next seat on. */
  get others(): Seat[] {
    return seatsFrom(this.race, this.seat).slice(1);
  }

  get othersInRow(): Seat[] {
    const row = this.rowAt(this.place);
    return this.others.filter((other) => this.rowAt(this.placeOf(other)) === row);
  }

  placeOf(seat: Seat): number {
    return this.racer(seat).place;
  }

  squareOf(seat: Seat): number {
    return squareAt(this.race.edition.track, this.placeOf(seat));
  }

  rowAt(place: number): number {
    const { track } = this.race.edition;
    return rowOf(track, squareAt(track, place));
  }

  /** Straight up from the owner, or down if negative. */
  squareAbove(rows: number): number | undefined {
    return squareAbove(this.race.edition.track, this.square, rows);
  }

  percent(share: number, round?: (squares: number) => number): number {
    return shareOf(this.race.edition.track, share, round);
  }

  holdsCards(seat: Seat): boolean {
    return this.racer(seat).hand.length > 0;
  }

  has(token: Token, seat = this.seat): boolean {
    return this.racer(seat)[token] !== null;
  }

  move(distance: number, manner?: Manner): Effect {
    return this.push(this.seat, distance, manner);
  }

  push(target: Seat, distance: number, manner?: Manner): Effect {
    return aim(hopOf(this.seat, this.ability, target, distance, manner));
  }

  /** Straight up or down, from wherever the owner is by then. */
  leap(rows: number | 'start', manner?: Manner): Effect {
    const hop = hopOf(this.seat, this.ability, this.seat, 0, { ...manner, leaps: true });
    return { type: 'leap', seat: this.seat, rows, hop };
  }

  /** Sends a targeted move on its way, multiplied. */
  multiply(hop: Hop, factor: number): Effect {
    return { type: 'respond', hop: { ...hop, distance: hop.distance * factor } };
  }

  cancel(hop: Hop): Effect {
    return announce({ type: 'cancel', seat: this.seat, hop });
  }

  draw(count: number): Effect {
    return { type: 'draw', seat: this.seat, count, cause: this.ability };
  }

  /** A draw that no other ability may change. */
  take(count: number): Effect {
    return { type: 'take', seat: this.seat, count, cause: this.ability };
  }

  steal(victim: Seat): Effect {
    return { type: 'steal', seat: this.seat, victim };
  }

  give(card: Card, to: Seat): Effect {
    return { type: 'give', seat: this.seat, card, to };
  }

  /** Gives away a card that has just been played. */
  handOn(card: Card, to: Seat): Effect {
    return { type: 'handOn', seat: this.seat, card, to };
  }

  discard(cards: readonly Card[]): Effect {
    return { type: 'discard', seat: this.seat, cards: sorted(cards) };
  }

  show(cards: readonly Card[]): Effect {
    return announce({ type: 'show', seat: this.seat, cards });
  }

  /** Plays cards for another effect. They are sorted, or their order would tell when each came. */
  playAs(cards: readonly Card[], effect: Effect): Effects {
    const played = { seat: this.seat, cards: sorted(cards) };
    return [{ type: 'spend', ...played }, effect, { type: 'clear', ...played }];
  }

  layFaceDown(toWin: number): Effect {
    return { type: 'faceDown', seat: this.seat, toWin };
  }

  lay(token: Token, seat: Seat, cards: readonly Card[] = []): Effect {
    return { type: 'lay', seat, token, cards };
  }

  lift(token: Token, seat: Seat): Effect {
    return { type: 'lift', seat, token, isUsedUp: false };
  }

  rollStep(forwardRolls: number): Effect {
    return { type: 'rollStep', seat: this.seat, forwardRolls };
  }

  /** The face goes to the ability's `followUp`. */
  rollAgain(): Effect {
    return { type: 'die', seat: this.seat, purpose: this.ability };
  }

  /** Ends the owner's actions and roll. Play goes on from this seat. */
  handOver(seat: Seat): Effect {
    return { type: 'handOver', seat };
  }

  followUp(facts = 0): Effect {
    const { seat, ability } = this;
    return { type: 'trigger', seat, ability, moment: 'followUp', facts, otherwise: NOTHING };
  }

  private racer(seat: Seat): Racer {
    return this.race.racers[seat - 1]!;
  }
}
