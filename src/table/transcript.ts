import type { Game, Seat, Setup } from '../engine/game.ts';
import { Match, parseEntry } from '../engine/match.ts';

const MAX_SHARED_ENTRIES = 20_000;

// All tables make the same few thousand moves, so they share one copy of each text.
const sharedEntries = new Map<string, string>();

function shared(entry: string): string {
  const known = sharedEntries.get(entry);
  if (!known && sharedEntries.size < MAX_SHARED_ENTRIES) sharedEntries.set(entry, entry);
  return known ?? entry;
}

interface Replay {
  readonly match: Match;
  readonly events: unknown[];
  played: number;
}

/** A table's game so far, with everyone's secrets. It stays in memory during play, so it is small. */
export class Transcript {
  /** The record's. */
  readonly moves: string[] = [];
  /** For each seat and prompt, two numbers: the answer's place in `moves`, and the version it made. */
  private readonly answers: number[][] = [];
  private replay: WeakRef<Replay> | undefined;

  /** If a seat is given, the first of the entries is its answer. */
  add(entries: readonly string[], seat: Seat | undefined, version: number): void {
    if (seat) (this.answers[seat - 1] ??= []).push(this.moves.length, version);
    for (const entry of entries) this.moves.push(shared(entry));
  }

  answersBy(seat: Seat): number {
    return (this.answers[seat - 1]?.length ?? 0) / 2;
  }

  answerTo(seat: Seat, prompt: number): { move: string; version: number } | undefined {
    const version = this.versionAfter(seat, prompt);
    if (version === undefined) return undefined;
    const place = this.answers[seat - 1]![2 * prompt - 2]!;
    return { move: parseEntry(this.moves[place]!).text, version };
  }

  versionAfter(seat: Seat, prompt: number): number | undefined {
    return this.answers[seat - 1]?.[2 * prompt - 1];
  }

  /** Only a watcher who connects needs these, so they are kept just while memory can be spared. */
  events(game: Game, setup: Setup): readonly unknown[] {
    if (this.moves.length === 0) return [];
    const replay = this.replay?.deref() ?? {
      match: Match.start(game, setup),
      events: [],
      played: 0,
    };
    for (const entry of this.moves.slice(replay.played))
      replay.events.push(...replay.match.play(entry));
    replay.played = this.moves.length;
    this.replay = new WeakRef(replay);
    return replay.events;
  }
}
