import type { Change } from '../../study/result-types.ts';
import { card, folded, marked, table } from '../blocks.ts';
import { figuresOf } from '../findings/change.ts';
import { html, type Content, type Markup } from '../markup.ts';
import { domainOf, dotPlot, type Desk } from '../plots.ts';

const ROWS_UNFOLDED = 8;

export function changeSection(desk: Desk): Content[] {
  const { result, words } = desk;
  if (!result.against) return [];
  const inGroups = (...groups: Change['group'][]): Change[] =>
    result.changes.filter(({ group }) => groups.includes(group));
  const whole = inGroups('game');
  const details = inGroups('parts', 'topics').sort((a, b) => a.chance - b.chance);
  const rest = details.slice(ROWS_UNFOLDED);
  const more = words.t('count.more', { count: rest.length });
  return [
    differences(desk, words.t('changes.edits.title'), result.against),
    whole.length > 0 &&
      card(words.t('changes.game.title'), words.t('changes.game.about'), [
        figures(desk, whole),
        details.length > 0 && [
          html`<h4>${words.t('changes.details')}</h4>`,
          figures(desk, details.slice(0, ROWS_UNFOLDED)),
        ],
        rest.length > 0 && folded(more, figures(desk, rest)),
      ]),
    winRates(desk, inGroups('order', 'characters')),
  ];
}

/** What this edition has that the other has not, in the words that players get. */
export function differences(desk: Desk, title: string, other?: Desk['result']['setup']): Content {
  const { result, words } = desk;
  const from = other ? words.editionIn(other) : words.editions.original;
  const lines = words.editions.differences(words.editionIn(result.setup), from);
  if (lines.length === 0) return undefined;
  const name = words.editionTitle(other ?? { ...result.setup, edition: from });
  const list = html`<ul class="edits">
    ${lines.map((line) => html`<li>${words.say(line)}</li>`)}
  </ul>`;
  return card(title, words.t('changes.edits.about', { other: name }), list, 'wide');
}

function figures({ words }: Desk, changes: readonly Change[]): Markup {
  const heads = ['measure', 'before', 'after', 'difference'].map((id) => words.t(`table.${id}`));
  const rows = changes.map((change) => {
    const { before, after } = figuresOf(change, words);
    const gap = words.margin(change, { scale: change.isRate ? 100 : 1, isSigned: true });
    return [words.say(change.name), before, after, marked(gap, change.flagged)];
  });
  return table(heads, rows);
}

function winRates(desk: Desk, changes: readonly Change[]): Content {
  const { words } = desk;
  if (changes.length === 0) return undefined;
  const dots = changes
    .map((change) => ({ ...change, label: words.say(change.name) }))
    .sort((a, b) => b.value - a.value);
  const title = words.t('changes.winRates.title');
  const format = (value: number): string => words.signed(100 * value, Number(isFine));
  const domain = domainOf(dots, 0, 0.01);
  const isFine = domain[1] - domain[0] < 0.05;
  return card(title, words.t('changes.winRates.about'), [
    dotPlot(desk, title, dots, { reference: 0, domain, format }),
    folded(words.t('table.show'), figures(desk, dots)),
  ]);
}
