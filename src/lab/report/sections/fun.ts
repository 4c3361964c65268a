import * as Plot from '@observablehq/plot';
import type { Estimate } from '../../stats/estimate.ts';
import type { LabResult } from '../../study/result-types.ts';
import { card, topicCards } from '../blocks.ts';
import { html, type Content, type Markup } from '../markup.ts';
import { draw, type Desk } from '../plots.ts';
import { digitsFor, marginOf } from '../words.ts';
import { landings } from './landings.ts';

const MOST_BARS = 36;
const FRAME = { height: 210, marginTop: 24, marginBottom: 40, marginLeft: 38, marginRight: 12 };
const X_AXIS = { tickSize: 0, tickPadding: 7, labelAnchor: 'center', labelArrow: 'none' } as const;

export function funSection(desk: Desk): Content[] {
  if (!desk.result.questions) return [];
  return [keyFigures(desk), lengths(desk), leaders(desk), landings(desk), topicCards(desk, 'fun')];
}

function keyFigures({ result, words }: Desk): Markup {
  const { length, questions, choices, leadChanges, comebacks } = result;
  const { median, ninetieth } = length;
  const figures = Object.entries({ median, ninetieth, questions, choices, leadChanges, comebacks });
  const items = figures.map(([id, figure]) => {
    if (!figure) return undefined;
    const isRate = figure === comebacks;
    const isWhole = figure === median || figure === ninetieth;
    const digits = isWhole ? 0 : digitsFor(marginOf(figure) * (isRate ? 100 : 1));
    const write = (value: number): string =>
      isRate ? words.percent(value, digits) : words.number(value, digits);
    return html`<div>
      <dt>${words.t(`measures.${id}`)}</dt>
      <dd>${write(figure.value)} <small>${figure.interval.map(write).join('–')}</small></dd>
    </div>`;
  });
  return html`<dl class="key-figures wide">${items}</dl>`;
}

function lengths(desk: Desk): Content {
  const { words } = desk;
  const { counts, median, ninetieth } = desk.result.length;
  if (!median || !ninetieth) return undefined;
  const [least, most] = [counts[0]![0], counts.at(-1)![0]];
  // Whole rounds to a bar where they fit, or the seat that ends most games would make a comb of it.
  const round = words.lab.playsInRounds ? 1 : desk.result.setup.players;
  const step = round * Math.ceil((most - least + 1) / round / MOST_BARS);
  const shares = new Map<number, number>();
  for (const [turns, games] of counts) {
    const start = turns - ((turns - 1) % step);
    shares.set(start, (shares.get(start) ?? 0) + games / median.games);
  }
  const mark = (figure: Estimate, text: string, textAnchor: 'start' | 'end'): Plot.Markish => [
    Plot.ruleX([figure.value], { strokeDasharray: '3 3', insetTop: -18 }),
    Plot.text([figure.value], {
      x: Plot.identity,
      text: () => text,
      frameAnchor: 'top',
      textAnchor,
      dx: textAnchor === 'end' ? -4 : 4,
      dy: -18,
      fontWeight: 700,
    }),
  ];
  const title = words.t('lengths.title');
  const plot = draw(desk, title, {
    ...FRAME,
    x: {
      ...X_AXIS,
      ticks: 6,
      label: words.t('lab.turnsAxis'),
      tickFormat: (n: number) => (Number.isInteger(n) ? words.number(n) : ''),
    },
    y: {
      grid: true,
      ticks: 4,
      tickSize: 0,
      label: null,
      tickFormat: (n: number) => words.percent(n),
    },
    marks: [
      Plot.rectY([...shares], {
        x1: ([start]: number[]) => start! - 0.5,
        x2: ([start]: number[]) => start! + step - 0.5,
        y: ([, share]: number[]) => share,
        fill: 'var(--bar)',
        insetLeft: 0.5,
        insetRight: 0.5,
      }),
      Plot.ruleY([0]),
      mark(median, words.t('lengths.median'), 'end'),
      mark(ninetieth, words.percent(0.9), 'start'),
    ],
  });
  return card(title, words.t('lengths.about'), plot);
}

function leaders(desk: Desk): Content {
  const { result, words } = desk;
  if (result.leaders.length === 0) return undefined;
  type Stage = LabResult['leaders'][number];
  const x = ({ percent }: Stage): number => percent / 100;
  const tickFormat = (share: number): string => words.percent(share);
  const title = words.t('leaders.title');
  const plot = draw(desk, title, {
    ...FRAME,
    marginRight: 18,
    x: { ...X_AXIS, domain: [0, 1], ticks: 5, label: words.t('leaders.axis'), tickFormat },
    y: { domain: [0, 1], grid: true, ticks: 5, tickSize: 0, label: null, tickFormat },
    marks: [
      Plot.ruleY([result.evenShare], { strokeDasharray: '3 3' }),
      Plot.areaY(result.leaders, {
        x,
        y1: ({ interval }: Stage) => interval[0],
        y2: ({ interval }: Stage) => interval[1],
        fill: 'var(--bar)',
        fillOpacity: 0.25,
      }),
      Plot.line(result.leaders, { x, y: 'value', stroke: 'var(--bar)', strokeWidth: 2.5 }),
      Plot.dot(result.leaders, { x, y: 'value', fill: 'var(--bar)' }),
      Plot.ruleY([0]),
    ],
  });
  return card(title, words.t('leaders.about'), plot);
}
