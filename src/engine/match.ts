import type { Game, GameTypes, Next, Seat, Setup, Viewer } from './game.ts';
import { InputError, oneOf, quote } from './input-error.ts';
import { normalise } from './names.ts';
import { pick, type Random } from './random.ts';

const MAX_EXAMPLES = 24;

const DECISION = /^(\d{1,3}) ?: ?(.*)$/;

/** One line of a record's `moves`. A chance outcome has no seat. */
export const formatEntry = (seat: Seat | null, text: string): string =>
  seat === null ? text : `${seat}: ${text}`;

export function parseEntry(entry: string): { seat: Seat | null; text: string } {
  const decision = DECISION.exec(normalise(entry));
  return decision ? { seat: Number(decision[1]), text: decision[2]! } : { seat: null, text: entry };
}

/** A game in progress, driven by notation. It refuses whatever the rules don't allow. */
export class Match<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly state: T['state'];

  constructor(game: Game<T>, state: T['state']) {
    this.game = game;
    this.state = state;
  }

  static start<T extends GameTypes>(game: Game<T>, setup: Setup<T['options']>): Match<T> {
    return new Match(game, game.setup(setup));
  }

  clone(): Match<T> {
    return new Match(this.game, this.game.clone(this.state));
  }

  next(): Next<T['outcome']> {
    return this.game.next(this.state);
  }

  result(): { over: boolean; winners: readonly Seat[] } {
    const next = this.next();
    return next.type === 'over'
      ? { over: true, winners: next.winners }
      : { over: false, winners: [] };
  }

  /** The seats that must decide now. */
  asked(): readonly Seat[] {
    const next = this.next();
    return next.type === 'decide' ? next.seats : [];
  }

  legal(seat: Seat): string[] {
    return this.game.legal(this.state, seat).map((move) => this.game.moves.format(move));
  }

  view(viewer: Viewer): T['view'] {
    return this.game.view(this.state, viewer);
  }

  /** Plays one entry of a record, such as `1: roll` or `dice 2 4 6 6`. Returns its events. */
  play(entry: string): T['event'][] {
    const { seat, text } = parseEntry(entry);
    return seat === null ? this.resolve(text) : this.decide(seat, text);
  }

  /** Whether the entry was legal, and so has been played. */
  tryPlay(entry: string): boolean {
    try {
      this.play(entry);
      return true;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  decide(seat: Seat, text: string): T['event'][] {
    const move = findMove(this.game, this.game.legal(this.state, seat), text);
    if (move === undefined) throw this.illegal(formatEntry(seat, text), seat);
    const events: T['event'][] = [];
    this.game.act(this.state, seat, move, events);
    return events;
  }

  /** Draws and plays every chance outcome that is due. Returns their entries, and adds to `events`. */
  drawChance(random: Random, events?: T['event'][]): string[] {
    return this.drawWith((bag) => pick(bag, random), events);
  }

  drawWith(
    draw: (bag: readonly T['outcome'][]) => T['outcome'],
    events: T['event'][] = [],
  ): string[] {
    const entries: string[] = [];
    for (let next = this.next(); next.type === 'chance'; next = this.next()) {
      const outcome = draw(next.bag);
      this.game.resolve(this.state, outcome, events);
      entries.push(this.game.outcomes.format(outcome));
    }
    return entries;
  }

  private resolve(text: string): T['event'][] {
    const next = this.next();
    const outcome = this.game.outcomes.parse(normalise(text));
    const isPossible =
      next.type === 'chance' &&
      outcome !== undefined &&
      this.outcomesIn(next.bag).has(this.game.outcomes.format(outcome));
    if (!isPossible) throw this.illegal(text);
    const events: T['event'][] = [];
    this.game.resolve(this.state, outcome, events);
    return events;
  }

  private outcomesIn(bag: readonly T['outcome'][]): Set<string> {
    let texts = formattedBags.get(bag);
    if (!texts) {
      texts = new Set(bag.map((outcome) => this.game.outcomes.format(outcome)));
      if (Object.isFrozen(bag)) formattedBags.set(bag, texts);
    }
    return texts;
  }

  private illegal(entry: string, seat?: Seat): InputError {
    const problem = `${quote(entry)} is not legal here. ${this.expected(seat)}`;
    return new InputError('illegal-move', problem);
  }

  /** It may list another seat's moves, so it is for records. A table words its own refusals. */
  private expected(mover?: Seat): string {
    const next = this.next();
    if (next.type === 'over') return 'The game is already over.';
    if (next.type === 'decide') {
      const seat = next.seats.length === 1 ? next.seats[0] : next.seats.find((s) => s === mover);
      if (seat === undefined) return `A move is due from seat ${oneOf(next.seats)}.`;
      return `Legal: ${oneOf(this.legal(seat).map((text) => quote(formatEntry(seat, text))))}.`;
    }
    const outcomes = [...this.outcomesIn(next.bag)].map(quote);
    const range = `from ${outcomes[0]} to ${outcomes.at(-1)}`;
    return `A chance outcome is due: ${outcomes.length > MAX_EXAMPLES ? range : oneOf(outcomes)}.`;
  }
}

// A bag of dice is large and never changes, so it is formatted once.
const formattedBags = new WeakMap<readonly unknown[], Set<string>>();

/** A move's text as the notation writes it, or `undefined` if it is no move of this game. */
export function canonicalMove(game: Game, text: string): string | undefined {
  const move = game.moves.parse(normalise(text));
  return move === undefined ? undefined : game.moves.format(move);
}

/** A legal entry as the notation writes it. */
export function canonicalEntry(game: Game, entry: string): string {
  const { seat, text } = parseEntry(entry);
  return seat === null
    ? game.outcomes.format(game.outcomes.parse(normalise(text)))
    : formatEntry(seat, canonicalMove(game, text)!);
}

/** The one of these moves that the text means. */
export function findMove<T extends GameTypes>(
  game: Game<T>,
  moves: readonly T['move'][],
  text: string,
): T['move'] | undefined {
  const writtenAs = (wanted?: string): T['move'] | undefined =>
    moves.find((move) => game.moves.format(move) === wanted);
  // Programs send a move as it was offered, and then nothing needs parsing.
  return writtenAs(text) ?? writtenAs(canonicalMove(game, text));
}
