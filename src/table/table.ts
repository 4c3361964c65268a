import type { GameBox } from '../engine/game-box.ts';
import type { Options, Seat } from '../engine/game.ts';
import type { Match } from '../engine/match.ts';
import { advance, opening, type Advance } from './advance.ts';
import { isSecret, type TableEntry } from './entries.ts';
import type { Notice, Prompt } from './messages.ts';
import { newsOf } from './notices.ts';
import { askedAt, type Situation } from './situation.ts';
import { Transcript } from './transcript.ts';

const MAX_NOTICES = 20;

/** A game as it stood when a seat was asked, and how many entries its record had. */
interface Moment {
  readonly seat: Seat;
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
  readonly transcript = new Transcript();
  /** The places in the record's `moves` of the decisions that followed a hint. */
  readonly hinted: number[] = [];
  /** The latest ones, oldest first. */
  notices: readonly Notice[] = [];
  private askedSince: readonly Moment[] = [];

  constructor(id: string, box: GameBox, [first, ...rest]: readonly TableEntry[], pauseMs: number) {
    if (first?.type !== 'lobby') throw new Error('A table begins with its lobby.');
    this.id = id;
    this.pauseMs = pauseMs;
    this.situation = opening(box, first);
    for (const entry of rest) this.apply(entry, advance(this.situation, entry));
  }

  apply(entry: TableEntry, { situation, moves }: Advance): void {
    const mover = entry.type === 'move' ? entry.seat : undefined;
    this.length++;
    if (!isSecret(entry)) this.version++;
    if (mover && situation.hints.get(mover)?.includes(this.nextPromptOf(mover))) {
      this.hinted.push(this.transcript.moves.length);
    }
    if (!mover && !isSecret(entry)) this.noteChange(entry, situation);
    this.situation = situation;
    this.transcript.add(moves, mover, this.version);
    this.noteAsked(mover);
  }

  /** Takes in the settings that people have chosen. */
  choose(chosen: ReadonlyMap<string, Options>): void {
    this.situation = { ...this.situation, chosen };
  }

  promptOf(seat: Seat): Prompt | undefined {
    if (!askedAt(this.situation).includes(seat)) return undefined;
    return { seat, id: this.nextPromptOf(seat), legal: this.situation.match!.legal(seat) };
  }

  nextPromptOf(seat: Seat): number {
    return this.transcript.answersBy(seat) + 1;
  }

  /** When the seat's open prompt began. Others who were asked with it may have answered since. */
  momentOf(seat: Seat): Moment {
    return this.askedSince.find((moment) => moment.seat === seat)!;
  }

  private noteChange(entry: TableEntry, after: Situation): void {
    const { version } = this;
    const news = newsOf(entry, this.situation, after).map((item) => ({ ...item, version }));
    this.notices = [...this.notices, ...news].slice(-MAX_NOTICES);
    this.changes++;
  }

  private noteAsked(mover: Seat | undefined): void {
    const [match, index] = [this.situation.match!, this.transcript.moves.length];
    this.askedSince = askedAt(this.situation).map(
      (seat) => (seat !== mover && this.momentOf(seat)) || { seat, match, index },
    );
  }
}
