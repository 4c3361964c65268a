// Summing up measurements, and laying them out.

/** @type {(values: number[], share: number) => number} */
export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

/** @type {(values: number[]) => number} */
export const median = (values) => quantile(values, 0.5);

export const sum = (values) => values.reduce((total, value) => total + value, 0);

export const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** Each figure's own median over the rounds. */
export const medians = (rounds) =>
  mapValues(rounds[0], (_, figure) => median(rounds.map((round) => round[figure])));

/** User and system time of every thread, so garbage collection and commits count. */
export function cpuMicroseconds() {
  const { user, system } = process.cpuUsage();
  return user + system;
}

export const figure = (value, digits = 0) =>
  value?.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits }) ??
  '';

export const percent = (share) => `${figure(100 * share)}%`;

/** @type {(rows: string[][]) => string} Labels on the left, and figures to the right. */
function columns(rows) {
  const widths = rows[0].map((_, index) => Math.max(...rows.map((row) => row[index].length)));
  const pad = (cell, index) =>
    index === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[index] + 3);
  return rows.map((row) => row.map(pad).join('').trimEnd()).join('\n');
}

/** `rows` and `cells` are both keyed by their labels. */
export const tableOf = (title, rows, cells) =>
  rows &&
  columns([
    [title, ...Object.keys(cells)],
    ...Object.entries(rows).map(([label, row]) => [
      label,
      ...Object.values(cells).map((cell) => cell(row)),
    ]),
  ]);

/** Standard output is for the result. */
export const tellProgress = (text) => console.error(`${process.uptime().toFixed(0)} s: ${text}`);
