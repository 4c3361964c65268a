import type { GameBox } from '../engine/game-box.ts';
import type { Options, Seat } from '../engine/game.ts';
import type { Match } from '../engine/match.ts';
import { advance, opening, type Advance } from './advance.ts';
import { isSecret, type TableEntry } from './entries.ts';
import type { Notice, Prompt } from './messages.ts';
import { newsOf } from './notices.ts';
import { askedAt, type Situation } from './situation.ts';

const MAX_NOTICES = 20;

/** A game as it stood, and how many entries its record had. */
interface Moment {
  readonly match: Match;
  readonly index: number;
}

/** A table's present situation, and the past that led to it. Commands decide what happens next. */
export class Table {
  readonly id: string;
  /** How long a person has to overrule a standing answer. */
  readonly pauseMs: number;
  /** How many entries there have been. */
  length = 1;
  /** The same without the secret ones, for everyone to see. */
  version = 1;
  /** How many of them were neither a move nor a hint. */
  changes = 0;
  situation: Situation;
  /** The record's `moves`. Like `events`, they hold everyone's secrets. */
  readonly moves: string[] = [];
  readonly events: unknown[] = [];
  /** The places in `moves` of the decisions that followed a hint. */
  readonly hinted: number[] = [];
  /** The latest ones, oldest first. */
  notices: readonly Notice[] = [];
  /** For each seat, its answer to each prompt so far. */
  private readonly answers: { move: string; version: number }[][] = [];
  private askedSince: ReadonlyMap<Seat, Moment> = new Map();

  constructor(id: string, box: GameBox, [first, ...rest]: readonly TableEntry[], pauseMs: number) {
    if (first?.type !== 'lobby') throw new Error('A table begins with its lobby.');
    this.id = id;
    this.pauseMs = pauseMs;
    this.situation = opening(box, first);
    for (const entry of rest) this.apply(entry, advance(this.situation, entry));
  }

  apply(entry: TableEntry, { situation, moves, events }: Advance): void {
    this.length++;
    const version = isSecret(entry) ? this.version : ++this.version;
    const news = newsOf(entry, this.situation, situation).map((item) => ({ ...item, version }));
    if (news.length > 0) this.notices = [...this.notices, ...news].slice(-MAX_NOTICES);
    if (entry.type === 'move') {
      const prompt = (this.answers[entry.seat - 1] ??= []).push({ move: entry.move, version });
      if (situation.hints.get(entry.seat)?.includes(prompt)) this.hinted.push(this.moves.length);
    } else if (!isSecret(entry)) {
      this.changes++;
    }
    this.situation = situation;
    this.moves.push(...moves);
    this.events.push(...events);
    this.noteAsked(entry.type === 'move' ? entry.seat : undefined);
  }

  /** Takes in the settings that people have chosen. */
  choose(chosen: ReadonlyMap<string, Options>): void {
    this.situation = { ...this.situation, chosen };
  }

  answerTo(seat: Seat, prompt: number): { move: string; version: number } | undefined {
    return this.answers[seat - 1]?.[prompt - 1];
  }

  promptOf(seat: Seat): Prompt | undefined {
    if (!askedAt(this.situation).includes(seat)) return undefined;
    return { seat, id: this.nextPromptOf(seat), legal: this.situation.match!.legal(seat) };
  }

  nextPromptOf(seat: Seat): number {
    return (this.answers[seat - 1]?.length ?? 0) + 1;
  }

  /** When the seat's open prompt began. Others who were asked with it may have answered since. */
  momentOf(seat: Seat): Moment {
    return this.askedSince.get(seat)!;
  }

  private noteAsked(mover: Seat | undefined): void {
    const now = { match: this.situation.match!, index: this.moves.length };
    const since = (seat: Seat): Moment => (seat !== mover && this.askedSince.get(seat)) || now;
    this.askedSince = new Map(askedAt(this.situation).map((seat) => [seat, since(seat)]));
  }
}
