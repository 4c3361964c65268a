// A player's own results, from the listings of their finished games.
import type { Options } from '../engine/game.ts';
import type { TableSummary } from './listing.ts';

type Player = TableSummary['players'][number];

export type Verdict = 'won' | 'lost' | 'drawn' | 'solitaire';

interface Score {
  played: number;
  won: number;
}

/** In a game that a third side won, neither of the two has beaten the other. */
export interface Rivalry extends Score {
  readonly key: string;
  name: string;
  lost: number;
}

export interface SolitaireRecord {
  readonly game: string;
  readonly options: Options;
  readonly turns: number;
  /** The first table at which it was reached. */
  readonly table: string;
}

export interface Results {
  /** By game id. Solitaire is left out, since it can't be lost. */
  readonly games: ReadonlyMap<string, Readonly<Score>>;
  /** The most wins in a row. */
  readonly streak: number;
  /** Those met most often come first. */
  readonly rivals: readonly Readonly<Rivalry>[];
  readonly solitaire: readonly SolitaireRecord[];
  /** The latest first. It has the games that count in nothing else too. */
  readonly history: readonly { readonly table: TableSummary; readonly verdict: Verdict }[];
}

/** The same for two games that were played by the same rules. */
export const rulesKey = ({ game, options }: { game: string; options: Options }): string =>
  JSON.stringify([game, Object.entries(options).sort(([a], [b]) => (a < b ? -1 : 1))]);

/** A known past, or an edition with a shorter way to win, would make a record mean nothing. */
export const isCounted = ({ fromPosition, otherEdition }: TableSummary): boolean =>
  !fromPosition && !otherEdition;

const youAt = ({ players }: TableSummary): Player | undefined => players.find(({ you }) => you);

function verdictOf(table: TableSummary): Verdict {
  if (table.players.length === 1) return 'solitaire';
  const { won, absence } = youAt(table)!;
  if (won) return 'won';
  return table.drawn && absence !== 'resigned' ? 'drawn' : 'lost';
}

function scoresIn(contests: readonly TableSummary[]): Map<string, Score> {
  const scores = new Map<string, Score>();
  for (const table of contests) {
    const { played, won } = scores.get(table.game) ?? { played: 0, won: 0 };
    scores.set(table.game, { played: played + 1, won: won + Number(verdictOf(table) === 'won') });
  }
  return scores;
}

function longestStreak(contests: readonly TableSummary[]): number {
  let [longest, current] = [0, 0];
  for (const table of contests) {
    current = verdictOf(table) === 'won' ? current + 1 : 0;
    longest = Math.max(longest, current);
  }
  return longest;
}

function rivalsIn(contests: readonly TableSummary[]): Rivalry[] {
  const rivals = new Map<string, Rivalry>();
  for (const table of contests) {
    const you = youAt(table)!;
    for (const other of table.players) {
      if (other.key === undefined || other.pawn === you.pawn) continue;
      // Someone who shares the device has one key on the server and another offline.
      const key = other.local ? `/${other.name}` : other.key;
      const rival = rivals.get(key) ?? { key, name: '', played: 0, won: 0, lost: 0 };
      rival.name = other.name;
      rival.played++;
      if (you.won && !other.won) rival.won++;
      if (other.won && !you.won) rival.lost++;
      rivals.set(key, rival);
    }
  }
  return [...rivals.values()].sort((a, b) => b.played - a.played);
}

function recordsIn(solitaires: readonly TableSummary[]): SolitaireRecord[] {
  const records = new Map<string, SolitaireRecord>();
  for (const table of solitaires) {
    const { id, game, options, turns, ending } = table;
    const { won, botMoves, hints } = youAt(table)!;
    if (ending || botMoves || hints || !won || turns === undefined) continue;
    const key = rulesKey(table);
    if (turns < (records.get(key)?.turns ?? Infinity)) {
      records.set(key, { game, options, turns, table: id });
    }
  }
  return [...records.values()];
}

export function resultsOf(tables: readonly TableSummary[]): Results {
  const played = tables
    .filter((table) => table.stage === 'over' && table.ending !== 'abandoned' && youAt(table))
    .sort((a, b) => a.changedAt - b.changedAt);
  const counted = played.filter(isCounted);
  const contests = counted.filter(({ players }) => players.length > 1);
  return {
    games: scoresIn(contests),
    streak: longestStreak(contests),
    rivals: rivalsIn(contests),
    solitaire: recordsIn(counted.filter(({ players }) => players.length === 1)),
    history: played.map((table) => ({ table, verdict: verdictOf(table) })).reverse(),
  };
}
