import * as Plot from '@observablehq/plot';
import type { LabResult } from '../../study/result-types.ts';
import { card, folded, table } from '../blocks.ts';
import { html, type Content } from '../markup.ts';
import { draw, WIDTH, type Desk } from '../plots.ts';

type Spot = LabResult['spots'][number];

const TALLEST_CELL = 72;
const LOWEST_CELL = 22;
const USUAL_HEIGHT = 340;
const SPOTS_LISTED = 5;

/** A heat map in the shape of the board. */
export function landings(desk: Desk): Content {
  const { result, words } = desk;
  const { spots } = result;
  if (spots.length === 0) return undefined;
  const columns = 1 + Math.max(...spots.map(({ column }) => column));
  const rows = 1 + Math.max(...spots.map(({ row }) => row));
  const width = WIDTH / columns;
  const height = Math.min(TALLEST_CELL, width, Math.max(LOWEST_CELL, USUAL_HEIGHT / rows));
  const fontSize = Math.min(13, width / 3.2);
  const ranked = spots.toSorted((a, b) => b.value - a.value);
  const [most, least] = [ranked[0]!.value, ranked.at(-1)!.value];
  const place = { x: 'column', y: 'row' };
  const hasNotes = spots.some(({ note }) => note);

  const title = words.t('lab.landings.title');
  const plot = draw(desk, title, {
    height: rows * height,
    margin: 0,
    padding: 0,
    x: { axis: null, round: false },
    y: { axis: null, round: false, reverse: true },
    opacity: { type: 'identity' },
    marks: [
      Plot.cell(spots, { ...place, rx: 4, inset: 1, fill: 'var(--well)' }),
      Plot.cell(spots, {
        ...place,
        rx: 4,
        inset: 1,
        fill: 'var(--heat)',
        fillOpacity: ({ value }: Spot) => (value - least) / (most - least || 1),
        title: (spot: Spot) => `${words.say(spot.name)}: ${words.margin(spot)}`,
      }),
      Plot.text(spots, {
        ...place,
        text: (spot: Spot) => spot.label ?? `${words.say(spot.name)}\n${words.margin(spot)}`,
        lineHeight: 1.4,
        dy: hasNotes ? -height / 6 : 0,
        fontSize,
        fontWeight: 700,
      }),
      Plot.text(spots, { ...place, text: 'note', dy: height / 5, fontSize: fontSize * 0.85 }),
    ],
  });
  const key = html`<p class="heat-key">
    ${words.number(least, 2)} <i></i> ${words.t('landings.most', { most: words.number(most, 2) })}
  </p>`;
  const listed = new Set([...ranked.slice(0, SPOTS_LISTED), ...ranked.slice(-SPOTS_LISTED)]);
  const figures = table(
    [words.t('table.place'), words.t('table.aGame')],
    [...listed].map((spot) => [words.say(spot.name), words.margin(spot)]),
  );
  const extremes = folded(words.t('table.showExtremes'), figures);
  return card(title, words.t('lab.landings.about'), [plot, key, extremes]);
}
