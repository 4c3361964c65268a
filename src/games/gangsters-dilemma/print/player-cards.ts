// What a player chooses with in secret: a card for each location and for each answer.
import {
  cellsOf,
  centred,
  column,
  CORNER,
  faceIn,
  inset,
  strip,
  type Box,
} from '../../../paper/geometry.ts';
import type { Drawing, Pen } from '../../../paper/pen.ts';
import type { Card } from '../../../paper/print-set.ts';
import type { Words } from '../../../paper/words.ts';
import { goodsAt, locationsOf } from '../city.ts';
import type { Edition } from '../edition/types.ts';
import type { Answer, Location, Options } from '../types.ts';
import { FULL_CITY, termsAt } from './board.ts';
import { brassOf, drawSky, lit, NIGHT } from './night.ts';
import { picture } from './pictures.ts';

export const PAWNS = [0, 1, 2, 3, 4, 5, 6];

const ANSWERS: readonly Answer[] = ['talk', 'silent', 'bribe'];
const SCENE = 150;

/** Returns the part under the scene's caption. */
function drawScene(pen: Pen, face: Box, caption: string, drawSubject: (scene: Box) => void): Box {
  const scene = strip(face, 0, SCENE);
  pen.within(face, CORNER, () => {
    if (!pen.isSavingInk) pen.rectangle(face, { fill: NIGHT });
    drawSky(pen, scene, 4);
    drawSubject(scene);
    pen.rectangle(strip(face, SCENE, 1.2), { fill: brassOf(pen) });
  });
  const below = inset(strip(face, SCENE), 10, 6);
  pen.text(caption, strip(below, 0, 25), lit(pen, { size: 18, face: 'display' }));
  return strip(below, 26);
}

const placeOf =
  (location: Location, city: Options, terms: string, t: Words): Drawing =>
  (pen, box) => {
    const face = faceIn(box);
    const below = drawScene(pen, face, t(`locations.${location}.name`), (scene) =>
      pen.picture(picture('building', { location }), inset(strip(scene, SCENE - 120), 10, 0)),
    );
    pen.text(
      `${location}`,
      strip(column(face, 4, 28), 2, 38),
      lit(pen, { size: 28, face: 'display' }),
    );
    const goods = goodsAt(city, location);
    cellsOf(centred(strip(below, 0, 26), 30 * goods.length, 26), goods.length).forEach(
      (cell, index) => pen.picture(picture('item', { item: goods[index]! }), cell),
    );
    pen.text(terms, strip(below, 28), lit(pen, { size: 8.5 }));
  };

const answerOf =
  (answer: Answer, pawn: number, { bribe }: Edition, t: Words): Drawing =>
  (pen, box) => {
    const face = faceIn(box);
    const below = drawScene(pen, face, t(`answers.${answer}`), (scene) =>
      pen.picture(picture('gangster', { pawn, answer }), strip(scene, 22)),
    );
    const corner = strip(column(face, 7, 32), 7, 32);
    pen.picture(picture('answer', { answer, colour: brassOf(pen) }), corner);
    pen.text(t(`print.answers.${answer}`, { bribe }), below, lit(pen, { size: 9 }));
  };

/** Adds whose card it is. */
const owned =
  (pawn: number, drawing: Drawing): Drawing =>
  (pen, box) => {
    const face = faceIn(box);
    pen.copy(drawing, box);
    pen.picture(picture('frame', { pawn }), box);
    pen.picture(picture('pawn', { pawn }), strip(column(face, face.width - 32, 24), 8, 24));
  };

export function playerCards(edition: Edition, t: Words): Card[] {
  const places = locationsOf(FULL_CITY).map((location) =>
    placeOf(location, FULL_CITY, termsAt(location, edition, t), t),
  );
  return PAWNS.flatMap((pawn) => {
    const back: Drawing = (pen, box) => pen.picture(picture('back', { pawn }), box);
    const answers = ANSWERS.map((answer) => answerOf(answer, pawn, edition, t));
    return [...places, ...answers].map((drawing) => ({ front: owned(pawn, drawing), back }));
  });
}

/** Two that belong to the table, and are the same on both sides. */
export function tableCards(edition: Edition, t: Words): Card[] {
  const cop: Drawing = (pen, box) => {
    const below = drawScene(pen, faceIn(box), t('print.cop.title'), (scene) =>
      pen.picture(picture('badge', {}), centred(scene, 116)),
    );
    pen.text(t('print.cop.text'), below, lit(pen, { size: 9 }));
  };
  const compact = { compact: true };
  const market = locationsOf(compact).at(-1)!;
  const oneMarket = placeOf(market, compact, termsAt(market, edition, t), t);
  return [cop, oneMarket].map((drawing) => {
    const front: Drawing = (pen, box) => {
      drawing(pen, box);
      pen.rectangle(faceIn(box), { stroke: brassOf(pen), width: 2 }, CORNER);
    };
    return { front, back: front };
  });
}
