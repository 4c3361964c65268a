// Loading this loads PDFKit, so only the printing thread and the `print` command do.
import { readFileSync } from 'node:fs';
import { editionsOf } from '../../engine/parts.ts';
import { findGame } from '../../games/list.ts';
import { loadPrintSet } from '../../games/print-sets.ts';
import type { Order } from '../../paper/order.ts';
import type { Art } from '../../paper/pictures.ts';
import { makePdf, type Printed } from '../../paper/press.ts';

/** Where the build puts the fonts and the art. */
const SUPPLIES = new URL('../../paper/', import.meta.url);

export async function print(order: Order): Promise<Printed> {
  const { artOf } = (await import(new URL('art.js', SUPPLIES).href)) as {
    artOf: (game: string) => Art;
  };
  const box = findGame(order.game);
  return makePdf(order, {
    box: { ...box, editions: editionsOf(box) },
    set: await loadPrintSet(order.game),
    art: artOf(order.game),
    readFont: (name) => readFileSync(new URL(`fonts/${name}`, SUPPLIES)),
  });
}
