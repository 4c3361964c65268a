import * as Plot from '@observablehq/plot';
import { zFor } from '../../stats/chance.ts';
import type { Combination } from '../../study/result-types.ts';
import { card, folded, marked, table } from '../blocks.ts';
import type { Content, Markup } from '../markup.ts';
import { draw, WIDTH, type Desk } from '../plots.ts';

/** With more, the grid's names could not be read. */
const MOST_IN_A_GRID = 26;
const ROWS_LISTED = 10;
const MARGIN = 58;
/** A cell gets its full colour this many standard errors from what was expected. */
const FULL_COLOUR = 4;

export function combinationCards(desk: Desk): Content[] {
  const { result, words } = desk;
  const names = new Map(result.characters.map(({ id, name }) => [id, words.say(name)]));
  return (['pairs', 'matchups'] as const).map((kind) => {
    const found = result[kind];
    if (found.length === 0) return undefined;
    const flagged = found.filter((one) => one.flagged).length;
    const rows = found
      .toSorted((a, b) => a.chance - b.chance)
      .slice(0, Math.max(ROWS_LISTED, flagged))
      .map((one) => [
        words.t(`${kind}.name`, { first: names.get(one.ids[0])!, second: names.get(one.ids[1])! }),
        marked(words.rate(one), one.flagged),
        words.percent(one.expected),
      ]);
    const title = words.t(`${kind}.title`);
    const heads = [title, words.t('table.winRate'), words.t('table.expected')];
    return card(title, words.t(`${kind}.about`), [
      names.size <= MOST_IN_A_GRID && grid(desk, title, found, names),
      folded(words.t('table.showFurthest'), table(heads, rows)),
    ]);
  });
}

function grid(
  desk: Desk,
  title: string,
  found: readonly Combination[],
  names: ReadonlyMap<string, string>,
): Markup {
  const inUse = (at: 0 | 1): string[] =>
    [...names.keys()].filter((id) => found.some(({ ids }) => ids[at] === id));
  const [rows, columns] = [inUse(0), inUse(1)];
  const side = Math.min(36, (WIDTH - MARGIN) / columns.length);
  const place = { y: ({ ids }: Combination) => ids[0], x: ({ ids }: Combination) => ids[1] };
  const axis = {
    tickSize: 0,
    tickFormat: (id: string) => names.get(id)!,
    lineWidth: (MARGIN - 5) / 10,
    textOverflow: 'ellipsis',
    label: null,
  } as const;
  return draw(desk, title, {
    height: MARGIN + side * rows.length,
    margin: 0,
    marginTop: MARGIN,
    marginLeft: MARGIN,
    marginRight: WIDTH - MARGIN - side * columns.length,
    padding: 0.08,
    color: { type: 'identity' },
    opacity: { type: 'identity' },
    x: { domain: columns, round: false },
    y: { domain: rows, round: false },
    marks: [
      Plot.axisX({ ...axis, anchor: 'top', tickRotate: -90, fontSize: 10 }),
      Plot.axisY({ ...axis, fontSize: 10 }),
      Plot.cell(found, { ...place, rx: 2, fill: 'var(--well)' }),
      Plot.cell(found, {
        ...place,
        rx: 2,
        fill: (one: Combination) => (one.value > one.expected ? 'var(--above)' : 'var(--below)'),
        fillOpacity: ({ chance }: Combination) => Math.min(1, zFor(chance) / FULL_COLOUR) ** 2,
      }),
      Plot.text(
        found.filter(({ flagged }) => flagged),
        {
          ...place,
          text: (one: Combination) => (one.value > one.expected ? '+' : '−'),
          fill: 'var(--card)',
          fontSize: 14,
          fontWeight: 800,
        },
      ),
    ],
  });
}
