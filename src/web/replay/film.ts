import type { Game, Viewer } from '../../engine/game.ts';
import { Match } from '../../engine/match.ts';
import type { GameRecord } from '../../engine/record.ts';

/** Whose view a replay shows: a seat's, the spectator's, or `all` for every secret. */
export type Eyes = Viewer | 'all';

/** A position at which a replay can rest. */
interface Frame {
  /** How many entries of the record, and how many events, lead here. */
  readonly entries: number;
  readonly events: number;
  /** How many turns have begun. */
  readonly turn: number;
}

/** The entries between two saved states. Any frame is at most this far from one. */
const ENTRIES_A_SAVE = 64;

/** A record cut into frames: one after each move, with the chance that followed it. */
export class Film {
  readonly frames: Frame[] = [];
  private readonly game: Game;
  private readonly moves: readonly string[];
  private readonly events: unknown[] = [];
  /** For each entry, the frame that shows what came before it. */
  private readonly framesByEntry: number[] = [];
  private readonly saves: Match[] = [];

  constructor(game: Game, record: GameRecord) {
    this.game = game;
    this.moves = record.moves;
    const match = Match.start(game, record);
    for (let entries = 0; entries <= this.moves.length; entries++) {
      if (entries % ENTRIES_A_SAVE === 0) this.saves.push(match.clone());
      const frame = { entries, events: this.events.length, turn: game.turns(match.state) };
      const entry = this.moves[entries];
      // A move with nothing to show, such as a declined response, gets no frame of its own.
      const isNew = frame.events !== this.frames.at(-1)?.events;
      if (entry === undefined && !isNew) this.frames.pop();
      if (entry === undefined || (isNew && match.next().type !== 'chance')) this.frames.push(frame);
      this.framesByEntry.push(this.last);
      if (entry !== undefined) this.events.push(...match.play(entry));
    }
  }

  get last(): number {
    return this.frames.length - 1;
  }

  movesUpTo(frame: number): string[] {
    return this.moves.slice(0, this.frames[frame]!.entries);
  }

  /** The frame on screen when the decision at this index of the record is due. */
  frameOf(index: number): number {
    return this.framesByEntry[index]!;
  }

  matchAt(frame: number): Match {
    return this.matchAfter(this.frames[frame]!.entries);
  }

  matchAfter(entries: number): Match {
    const save = Math.floor(entries / ENTRIES_A_SAVE);
    const match = this.saves[save]!.clone();
    for (const entry of this.moves.slice(save * ENTRIES_A_SAVE, entries)) match.play(entry);
    return match;
  }

  viewOf(match: Match, eyes: Eyes): unknown {
    return eyes === 'all'
      ? (this.game.openView?.(match.state) ?? match.view(null))
      : match.view(eyes);
  }

  /** The events after one frame, or from the very start, up to another. */
  eventsBetween(from: number | undefined, to: number, eyes: Eyes): unknown[] {
    const start = from === undefined ? 0 : this.frames[from]!.events;
    const events = this.events.slice(start, this.frames[to]!.events);
    if (eyes === 'all') return events;
    return events.map((event) => this.game.seen(event, eyes)).filter((seen) => seen !== undefined);
  }

  /** The first frame of the next turn, or of the latest that began before this frame. */
  turnFrom(frame: number, direction: 1 | -1): number {
    const { frames } = this;
    const startsTurn = (at: number): boolean => frames[at]!.turn !== frames[at - 1]!.turn;
    let at = frame + direction;
    while (at > 0 && at < this.last && !startsTurn(at)) at += direction;
    return Math.max(0, Math.min(this.last, at));
  }
}
