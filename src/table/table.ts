import type { GameBox } from '../engine/game-box.ts';
import type { Options, Seat } from '../engine/game.ts';
import { formatEntry, Match } from '../engine/match.ts';
import { readSetup } from '../engine/setup.ts';
import type { StandingAnswer } from '../engine/standing.ts';
import { botIn, type TableEntry, type Lobby, type Occupant } from './entries.ts';
import type { Prompt } from './messages.ts';
import { standingAnswer, type Situation } from './standing.ts';

/** What a table's entries add up to. It only applies them: `commands.ts` decides what they are. */
export class Table {
  readonly id: string;
  readonly box: GameBox;
  /** How long a person has to overrule a standing answer. */
  readonly pauseMs: number;
  /** How many entries there have been. */
  version = 0;
  lobby!: Lobby;
  match: Match | undefined;
  rematch: string | null = null;
  /** The record's `moves`. Like `events`, they hold everyone's secrets. */
  readonly moves: string[] = [];
  readonly events: unknown[] = [];
  /** Each guest's settings. They are private, so they are no part of the log. */
  private chosen: ReadonlyMap<string, Options> = new Map();
  /** Kept until something changes, since a game may look ahead to find one. */
  private readonly standingAnswers = new Map<Seat, StandingAnswer | undefined>();
  private order: readonly number[] = [];
  /** For each seat, its answer to each prompt so far. */
  private answers: { move: string; version: number }[][] = [];

  constructor(id: string, box: GameBox, entries: readonly TableEntry[], pauseMs: number) {
    this.id = id;
    this.box = box;
    this.pauseMs = pauseMs;
    for (const entry of entries) this.apply(entry);
  }

  /** Returns the game's events that the entry caused. */
  apply(entry: TableEntry): unknown[] {
    this.version++;
    this.standingAnswers.clear();
    switch (entry.type) {
      case 'lobby':
        // Read again, so that an option added since then gets its default.
        this.lobby = { ...entry.lobby, setup: readSetup(this.box.game, entry.lobby.setup) };
        return [];
      case 'start':
        this.order = entry.order;
        this.answers = entry.order.map(() => []);
        this.match = Match.start(this.box.game, this.lobby.setup);
        return this.play(entry.chance);
      case 'move':
        this.answers[entry.seat - 1]!.push({ move: entry.move, version: this.version });
        return this.play([formatEntry(entry.seat, entry.move), ...entry.chance]);
      case 'rematch':
        this.rematch = entry.table;
        return [];
      default:
        throw new Error('A later version of Parlour wrote this table.');
    }
  }

  /** Takes in the settings that these guests have chosen. */
  choose(chosen: Iterable<readonly [guest: string, settings: Options]>): void {
    this.chosen = new Map([...this.chosen, ...chosen]);
    this.standingAnswers.clear();
  }

  private play(moves: readonly string[]): unknown[] {
    const events = moves.flatMap((move) => this.match!.play(move));
    this.moves.push(...moves);
    this.events.push(...events);
    return events;
  }

  get over(): boolean {
    return this.match?.result().over ?? false;
  }

  get situation(): Situation {
    const { box, lobby, match, order, chosen } = this;
    return { box, lobby, match, order, chosen };
  }

  /** Until the order is drawn, seats are in the order of the chairs. */
  chairAt(seat: Seat): number {
    return this.order[seat - 1] ?? seat - 1;
  }

  occupantOf(seat: Seat): Occupant | null {
    return this.lobby.chairs[this.chairAt(seat)] ?? null;
  }

  answerTo(seat: Seat, prompt: number): { move: string; version: number } | undefined {
    return this.answers[seat - 1]?.[prompt - 1];
  }

  promptOf(seat: Seat): Prompt | undefined {
    if (!this.match?.asked().includes(seat)) return undefined;
    return { seat, id: this.answers[seat - 1]!.length + 1, legal: this.match.legal(seat) };
  }

  standingAnswerOf(seat: Seat): StandingAnswer | undefined {
    const known = this.standingAnswers;
    if (!known.has(seat)) known.set(seat, standingAnswer(this.situation, seat));
    return known.get(seat);
  }

  /** Those of these seats that bots play. */
  botsAmong(seats: readonly Seat[]): Seat[] {
    return seats.filter((seat) => botIn(this.occupantOf(seat)));
  }
}
