import { teamOf } from '../../engine/game.ts';
import type { Calibration } from '../../lab/calibration.ts';
import type { Summary } from '../../lab/tally.ts';

const number = (value: number): string => value.toLocaleString('en');
const percent = (rate: number): string => `${(rate * 100).toFixed(1)}%`;
const range = (interval: readonly number[]): string => interval.map(percent).join(' to ');

const calibrationTable = (tenths: readonly Calibration[]): string[] => [
  '',
  ' Positions   Rated     Won  95% interval',
  ...tenths.map(({ positions, rated, won, interval }) =>
    [
      number(positions).padStart(10),
      percent(rated).padStart(6),
      percent(won).padStart(6),
      range(interval),
    ].join('  '),
  ),
];

export function report(
  result: Summary & { game: string; seed: string; seconds: number },
  teams: number | undefined,
): string {
  const nameWidth = Math.max(3, ...result.bots.map(({ name }) => name.length));
  const counts = Object.entries(result.counts).map(([id, count]) => `${id} ${number(count)}`);
  const turnsRange = result.turnsInterval.map((turns) => turns.toFixed(2)).join(' to ');

  return [
    `${result.game}, seed ${result.seed}`,
    `Games: ${number(result.games)}, in ${result.seconds.toFixed(1)} s`,
    '',
    `${'Bot'.padEnd(nameWidth)}${teams ? '  Team' : ''}        Wins    Rate  95% interval`,
    ...result.bots.map(({ name, wins, winRate, interval }, index) =>
      [
        name.padEnd(nameWidth),
        ...(teams ? [String(teamOf(index + 1, teams)).padStart(4)] : []),
        number(wins).padStart(10),
        percent(winRate).padStart(6),
        range(interval),
      ].join('  '),
    ),
    '',
    `Turns a game: ${result.meanTurns.toFixed(2)} (95% interval ${turnsRange})`,
    `Decisions: ${number(result.moves)}`,
    `Counts: ${counts.join(', ')}`,
    ...(result.calibration ? calibrationTable(result.calibration) : []),
  ].join('\n');
}
