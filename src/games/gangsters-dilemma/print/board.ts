// The Boss's demands and the score track, and below them a page with the city's two streets.
import { CARD, cellsOf, centred, column, inset, strip, type Box } from '../../../paper/geometry.ts';
import type { Pen } from '../../../paper/pen.ts';
import type { Board } from '../../../paper/print-set.ts';
import type { Words } from '../../../paper/words.ts';
import { goodsAt, isMarket, locationsOf } from '../city.ts';
import type { Edition } from '../edition/types.ts';
import { FACE_UP_DEMANDS, TAKINGS } from '../numbers.ts';
import type { Location } from '../types.ts';
import { brassOf, drawSky, lit, MIDDLE, NIGHT, WINE } from './night.ts';
import { picture } from './pictures.ts';

export const FULL_CITY = { compact: false };

/** A longer score track gets a page of its own. */
const MOST_POINTS_ON_TWO_PAGES = 29;
const DEMANDS = 306;
const PAVEMENT = 52;
const LARGEST_SCORE_SPACE = 62;

/** What a location offers besides its goods. */
export const termsAt = (location: Location, { prices }: Edition, t: Words): string =>
  isMarket(location) ? t('print.trade', prices) : t('print.takings', { cash: TAKINGS });

function drawDemands(pen: Pen, box: Box, t: Words): void {
  const brass = brassOf(pen);
  const slots = column(box, box.width - FACE_UP_DEMANDS * (CARD.width + 10));
  pen.text(t('demands.title'), strip(slots, 0, 38), {
    ...MIDDLE,
    size: 20,
    face: 'display',
    colour: brass,
  });
  const boss = column(strip(box, 38), 0, box.width - slots.width - 6);
  pen.picture(picture('boss', {}), boss);
  for (const cell of cellsOf(strip(slots, 38, CARD.height + 4), FACE_UP_DEMANDS)) {
    const slot = centred(cell, CARD.width + 2, CARD.height + 2);
    pen.rectangle(slot, { stroke: brass, width: 1.2 }, 10);
    pen.rectangle(inset(slot, 4), { stroke: brass, width: 0.4 }, 7);
    pen.picture(picture('item', { item: 'points' }), centred(slot, 36));
  }
}

function drawScoreTrack(pen: Pen, box: Box, goal: number): void {
  const spaces = goal + 1;
  const sideFor = (rows: number): number =>
    Math.min(box.width / Math.ceil(spaces / rows), box.height / rows, LARGEST_SCORE_SPACE);
  const rows = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].reduce((a, b) => (sideFor(b) > sideFor(a) ? b : a));
  const [side, columns] = [sideFor(rows), Math.ceil(spaces / rows)];
  const cells = cellsOf(centred(box, side * columns, side * rows), columns, rows);
  cells.slice(0, spaces).forEach((cell, score) => {
    const space = inset(cell, 2);
    const fill = score === goal ? WINE : '#222e5c';
    pen.rectangle(
      space,
      { fill: pen.isSavingInk ? undefined : fill, stroke: brassOf(pen), width: 0.7 },
      6,
    );
    pen.text(
      score === goal ? `${score}★` : `${score}`,
      space,
      lit(pen, { size: 18, face: 'display' }),
    );
  });
}

function drawLocation(pen: Pen, plot: Box, location: Location, terms: string, t: Words): void {
  const brass = brassOf(pen);
  const above = strip(plot, 0, plot.height - PAVEMENT);
  const [width, height] = [168, 140];
  const building = { x: plot.x + 8, y: above.y + above.height - height, width, height };
  pen.picture(picture('building', { location }), building);

  const side = column(above, width + 12, 58);
  const till = strip(side, above.height - 66, 58);
  pen.rectangle(till, { fill: pen.isSavingInk ? undefined : NIGHT, stroke: brass }, 8);
  pen.text('$', till, { ...MIDDLE, size: 26, face: 'display', colour: brass });
  goodsAt(FULL_CITY, location).forEach((item, index) => {
    pen.picture(picture('item', { item }), strip(side, above.height - 110 - 40 * index, 36));
  });

  const pavement = inset(strip(plot, above.height), 8, 5);
  const name = [{ text: `${location}  `, colour: brass }, t(`locations.${location}.name`)];
  pen.text(name, strip(pavement, 0, 25), lit(pen, { size: 18, face: 'display' }));
  pen.text(terms, strip(pavement, 25), lit(pen, { size: 10.5 }));
}

function drawCity(pen: Pen, city: Box, edition: Edition, t: Words): void {
  cellsOf(city, 1, 2).forEach((street, index) => {
    const sky = strip(street, 0, street.height - PAVEMENT);
    drawSky(pen, sky, 4 + index);
    pen.rectangle(strip(street, sky.height, 1.5), { fill: brassOf(pen) });
  });
  const plots = cellsOf(city, 3, 2);
  for (const location of locationsOf(FULL_CITY)) {
    drawLocation(pen, plots[location - 1]!, location, termsAt(location, edition, t), t);
  }
}

export function boardOf(edition: Edition, t: Words): Board {
  const rows = edition.winningScore > MOST_POINTS_ON_TWO_PAGES ? 3 : 2;
  return {
    isLandscape: true,
    pagesFor: () => ({ columns: 1, rows }),
    draw(pen, box) {
      if (!pen.isSavingInk) pen.rectangle(box, { fill: NIGHT });
      const office = strip(box, 0, box.height - box.height / rows);
      const [first, second] = cellsOf(office, 1, rows - 1).map((page) => inset(page, 16, 10));
      const demands = second ? centred(first!, first!.width, DEMANDS) : strip(first!, 0, DEMANDS);
      drawDemands(pen, demands, t);
      drawScoreTrack(pen, second ?? strip(first!, DEMANDS), edition.winningScore);
      drawCity(pen, strip(box, office.height), edition, t);
    },
  };
}
