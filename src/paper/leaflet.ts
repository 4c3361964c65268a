import type { Block } from './blocks.ts';
import { drawBlock, halfOf, pagesOf, textAreaOf } from './columns.ts';
import { strip, type Size } from './geometry.ts';
import type { Page } from './print-set.ts';
import type { Typesetter } from './typesetter.ts';

const HEAD = 44;

interface Leaflet {
  readonly title: string;
  readonly colour: string;
  readonly blocks: readonly Block[];
}

/** The rules, in two columns a page. */
export function leafletPages(leaflet: Leaflet, size: Size, typesetter: Typesetter): Page[] {
  const { title, colour, blocks } = leaflet;
  const area = textAreaOf(size);
  const pages = pagesOf(blocks, (index) => halfOf(strip(area, HEAD), index), typesetter, 2);
  return pages.map((page) => ({
    size,
    draw(pen) {
      pen.text(title, strip(area, 0, 28), { size: 21, face: 'display', colour });
      pen.rectangle(strip(area, 31, 1.5), { fill: colour });
      for (const placed of page) drawBlock(pen, placed, colour);
    },
  }));
}
