import {
  cellsOf,
  centred,
  column,
  CORNER,
  faceIn,
  inset,
  raysOf,
  strip,
  type Box,
} from '../../../paper/geometry.ts';
import { copies } from '../../../paper/lists.ts';
import type { Drawing, Pen } from '../../../paper/pen.ts';
import type { Card } from '../../../paper/print-set.ts';
import type { Words } from '../../../paper/words.ts';
import type { Demand, Edition } from '../edition/types.ts';
import { GOODS } from '../goods.ts';
import { itemsOf } from '../phrases.ts';
import { demandsByPoints } from '../rulebook.ts';
import { BRASS, CREAM, MIDDLE, TARNISH, WINE } from './night.ts';
import { picture } from './pictures.ts';

const LARGEST_GOOD = 58;

function drawCost(pen: Pen, box: Box, { loot, cash }: Demand): void {
  const goods = GOODS.flatMap((good) => copies(loot[good], good));
  const count = goods.length + Number(cash > 0);
  const columns = Math.ceil(Math.sqrt(count));
  const rows = Math.ceil(count / columns);
  const side = Math.min(box.width / columns, box.height / rows, LARGEST_GOOD);
  const spots = cellsOf(centred(box, box.width, side * rows), 1, rows).flatMap((row, index) => {
    const across = Math.min(columns, count - index * columns);
    return cellsOf(centred(row, side * across, side), across);
  });
  goods.forEach((item, index) =>
    pen.picture(picture('item', { item }), inset(spots[index]!, side / 14)),
  );
  if (cash === 0) return;
  pen.text(`$${cash}`, spots.at(-1)!, {
    ...MIDDLE,
    size: side * 0.45,
    face: 'display',
    colour: '#7c520f',
  });
}

const frontOf =
  (demand: Demand, t: Words): Drawing =>
  (pen, box) => {
    const face = faceIn(box);
    pen.rectangle(
      face,
      { fill: pen.isSavingInk ? undefined : CREAM, stroke: TARNISH, width: 1.5 },
      CORNER,
    );
    pen.rectangle(inset(face, 4), { stroke: TARNISH, width: 0.5 }, CORNER - 3);

    // Stepped like a tower's shoulders, as on the screen.
    const head = inset(strip(face, 10, 58), 10, 0);
    const banner = column(head, 0, 82);
    const steps = `M${banner.x} ${banner.y}h72v8l10 7v28l-10 7v8h-72z`;
    pen.path(steps, pen.isSavingInk ? { stroke: WINE } : { fill: WINE });
    const points = {
      ...MIDDLE,
      size: 28,
      face: 'display',
      colour: pen.over(WINE, '#ffe9b0'),
    } as const;
    pen.text(`${demand.points}★`, inset(column(banner, 0, 76), 2), points);
    pen.picture(picture('boss', {}), column(head, head.width - 58));

    drawCost(pen, inset(strip(face, 72, 118), 10, 0), demand);
    const words = t('rules.recipe', { items: itemsOf(demand) });
    pen.text(words, inset(strip(face, 190), 12, 6), { ...MIDDLE, size: 11 });
  };

const backOf =
  (t: Words): Drawing =>
  (pen, box) => {
    const face = faceIn(box);
    const disc = centred(strip(face, 0, 200), 116);
    pen.panel(face, WINE, CORNER);
    if (!pen.isSavingInk) {
      pen.within(face, CORNER, () => pen.path(raysOf(centred(disc, 300), 20), { fill: '#641822' }));
      pen.rectangle(disc, { fill: BRASS }, 58);
    }
    pen.within(disc, 58, () => pen.picture(picture('boss', {}), strip(disc, 8)));
    const caption = {
      ...MIDDLE,
      size: 17,
      face: 'display',
      colour: pen.over(WINE, CREAM),
    } as const;
    pen.text(t('demands.title'), inset(strip(face, 170, 50), 12, 0), caption);
  };

export function demandCards(edition: Edition, t: Words): Card[] {
  const back = backOf(t);
  return demandsByPoints({ edition })
    .flatMap(({ demands }) => demands)
    .map((demand) => ({ front: frontOf(demand, t), back }));
}
