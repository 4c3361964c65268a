interface Cell {
  readonly row: string;
  readonly column: string;
  readonly wins: number;
  readonly games: number;
}

const SWEEPS = 60;
/** Keeps a strength finite when its character has won every game, or none. */
const PULL_TO_EVEN = 0.01;
const LONGEST_STEP = 1;

/**
 * Each cell's win rate if nothing mattered but its row's and its column's own strength. Strengths
 * add as log-odds, so two strong characters are not expected to win more than every game.
 */
export function expectedRates(cells: readonly Cell[]): number[] {
  const lines = new Map<string, { strength: number; cells: number[] }>();
  const linesOf = cells.map(({ row, column }, at) =>
    [`row ${row}`, `column ${column}`].map((name) => {
      if (!lines.has(name)) lines.set(name, { strength: 0, cells: [] });
      lines.get(name)!.cells.push(at);
      return lines.get(name)!;
    }),
  );
  const rateAt = (at: number): number =>
    1 / (1 + Math.exp(-linesOf[at]![0]!.strength - linesOf[at]![1]!.strength));

  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const line of lines.values()) {
      let surplus = -PULL_TO_EVEN * line.strength;
      let slope = PULL_TO_EVEN;
      for (const at of line.cells) {
        const { wins, games } = cells[at]!;
        const rate = rateAt(at);
        surplus += wins - games * rate;
        slope += games * rate * (1 - rate);
      }
      line.strength += Math.max(-LONGEST_STEP, Math.min(LONGEST_STEP, surplus / slope));
    }
  }
  return cells.map((_, at) => rateAt(at));
}
