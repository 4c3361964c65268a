import { ID } from '../../study/ids.ts';
import { bars, card, folded, recordLink } from '../blocks.ts';
import { html, type Content } from '../markup.ts';
import type { Desk } from '../plots.ts';

const ROWS_UNFOLDED = 8;

export function brokenSection(desk: Desk): Content[] {
  const { result, words } = desk;
  const groups = [...new Set(result.parts.map(({ group }) => group))].map((group) => {
    const rows = result.parts
      .filter((part) => part.group === group)
      .sort((a, b) => a.value - b.value)
      .map((part) => ({ ...part, extra: recordLink(desk, ID.part(part.id)) }));
    const rest = rows.slice(ROWS_UNFOLDED);
    const more = words.t('count.more', { count: rest.length });
    return card(
      words.t(`lab.parts.${group}.title`),
      words.t(`lab.parts.${group}.about`),
      html`${bars(desk, rows.slice(0, ROWS_UNFOLDED))}
      ${rest.length > 0 && folded(more, bars(desk, rest))}`,
    );
  });
  const endings = (['loops', 'stalls'] as const).flatMap((id) => {
    const rate = result[id];
    return rate ? [{ id, name: { key: `measures.${id}` }, ...rate, flagged: rate.value > 0 }] : [];
  });
  if (endings.length === 0) return [];
  return [
    card(words.t('endings.title'), words.t('lab.endings'), bars(desk, endings), 'wide'),
    groups,
  ];
}
