// This build runs in Node too, and the other needs Node's Buffer.
import { stringify } from 'csv-stringify/browser/esm/sync';
import type { Language, Phrase } from '../../engine/language.ts';
import type { Estimate } from '../stats/estimate.ts';
import type { Combination, LabResult } from '../study/result-types.ts';
import { winRateOf } from './findings/characters.ts';
import { wordsFor } from './words.ts';

// prettier-ignore
const COLUMNS = [
  'measure', 'id', 'name', 'value', 'low', 'high', 'games', 'flagged', 'expected', 'before', 'after',
];
const DIGITS = 6;

type Line = Estimate & { readonly id: string; readonly name: Phrase; readonly flagged?: boolean };

function linesIn(result: LabResult): Record<string, readonly Line[]> {
  const { characters, length, loops, stalls, questions, choices, leadChanges, comebacks } = result;
  const { mean: turns, median, ninetieth } = length;
  const whole = {
    loops,
    stalls,
    turns,
    median,
    ninetieth,
    questions,
    choices,
    leadChanges,
    comebacks,
  };
  const names = new Map(characters.map(({ id, name }) => [id, name]));
  const combined =
    (key: string) =>
    (found: Combination): Line => {
      const [first, second] = found.ids;
      const values = { first: names.get(first)!, second: names.get(second)! };
      return { ...found, id: `${first}/${second}`, name: { key, values } };
    };
  return {
    game: Object.entries(whole).flatMap(([id, estimate]) =>
      estimate ? [{ id, name: { key: `measures.${id}` }, ...estimate }] : [],
    ),
    acts: result.parts,
    order: result.order,
    bots: result.lineUps,
    winRate: characters.map((character) => ({ ...character, ...winRateOf(character) })),
    worth: characters.flatMap(({ id, name, worth }) => (worth ? [{ id, name, ...worth }] : [])),
    pair: result.pairs.map(combined('pairs.name')),
    matchup: result.matchups.map(combined('matchups.name')),
    leader: result.leaders.map(({ percent, ...rate }) => {
      return { id: String(percent), name: { key: 'leaders.name', values: { percent } }, ...rate };
    }),
    landings: result.spots,
    ...Object.fromEntries(result.topics.map(({ id, rows }) => [id, rows])),
    change: result.changes,
  };
}

/** A spreadsheet would make a number of "007" or "(5)" and a date of "3/4", unless an apostrophe leads. */
const asText = (text: string): string =>
  /^\s+[=+@-]|^\P{L}*\p{Nd}(e|\P{L})*$|^(true|false)$/iu.test(text) ? `'${text}` : text;

/** Every figure, one a line. The byte-order mark tells Excel that it is UTF-8. */
export async function reportCsv(result: LabResult, language: Language): Promise<string> {
  const words = await wordsFor(result, language);
  const rows = Object.entries(linesIn(result)).flatMap(([measure, lines]) =>
    lines.map((line) => ({
      ...line,
      measure,
      id: /^\d+$/.test(line.id) ? line.id : asText(line.id),
      name: asText(words.say(line.name)),
      low: line.interval[0],
      high: line.interval[1],
    })),
  );
  return stringify(rows, {
    columns: COLUMNS,
    header: true,
    bom: true,
    record_delimiter: 'windows',
    escape_formulas: true,
    cast: { boolean: String, number: (value) => String(Number(value.toFixed(DIGITS))) },
  });
}
