// The first page: what the game is, what is on which page, and how to print it.
import { bold, bullet, heading, paragraph, type Block } from './blocks.ts';
import { FAINT_INK, INK, RULE } from './colours.ts';
import { centred, column, INCH, inset, strip, type Box, type Size } from './geometry.ts';
import { drawBlock, halfOf, pagesOf, textAreaOf } from './columns.ts';
import type { Pen } from './pen.ts';
import type { Contents, Page } from './print-set.ts';
import type { Words } from './words.ts';

const LID = 340;
const CREAM = '#fdf3dc';
const GOLD = '#ffcd63';
const CREDIT = 40;

export interface Section {
  readonly title: string;
  readonly about?: string;
  readonly pages: readonly Page[];
}

interface Cover {
  readonly contents: Contents;
  readonly sections: readonly Section[];
  /** The edition's name and fingerprint, and whether it differs from the original. */
  readonly edition: readonly string[];
  readonly hasBacks: boolean;
}

function drawLid(pen: Pen, lid: Box, { colour, cover, emblem }: Contents, t: Words): void {
  if (pen.isSavingInk) {
    pen.panel(lid, colour, 14);
    pen.picture(emblem, centred(strip(lid, 100), 150));
  } else {
    pen.within(lid, 14, () => pen.picture(cover, lid));
  }
  const words = inset(lid, 16);
  const middle = { align: 'centre', isMiddle: true } as const;
  const designer = { ...middle, size: 11, face: 'bold', colour: pen.over(colour, GOLD) } as const;
  pen.text(t('designer').toUpperCase(), strip(words, 0, 16), designer);
  const title = { ...middle, size: 44, face: 'display', colour: pen.over(colour, CREAM) } as const;
  pen.text(t('title'), strip(words, 15, 58), title);
}

function drawPitch(pen: Pen, box: Box, colour: string, t: Words): void {
  const lines = [
    [t('paper.printAndPlay'), { size: 10, face: 'bold', colour: FAINT_INK }],
    [t('tagline'), { size: 22, face: 'display', colour }],
    [t('blurb'), { size: 11 }],
    [t('facts'), { size: 10, face: 'bold', colour }],
  ] as const;
  let top = 30;
  for (const [text, style] of lines) top += pen.text(text, strip(box, top), style) + 10;
}

/** Shows whether the printer has shrunk the page. */
function drawRuler(pen: Pen, box: Box, t: Words): void {
  const ticks = [0, INCH, 2 * INCH].map((along) => `M${box.x + along} ${box.y}v6`).join('');
  pen.path(`M${box.x} ${box.y + 6}h${2 * INCH}${ticks}`, { stroke: INK, width: 0.7 });
  pen.text(t('paper.ruler'), strip(box, 10), { size: 8, colour: FAINT_INK });
}

function listOf(sections: readonly Section[], t: Words): Block[] {
  let last = 1;
  return sections.map(({ title, about, pages }) => {
    const [first, count] = [last + 1, pages.length];
    last += count;
    const where = count === 1 ? t('paper.page', { first }) : t('paper.pages', { first, last });
    return bullet([
      bold(title),
      { text: `  ${where}`, colour: FAINT_INK },
      about ? `\n${about}` : '',
    ]);
  });
}

export function coverPage(
  { contents, sections, edition, hasBacks }: Cover,
  size: Size,
  t: Words,
): Page {
  const { colour } = contents;
  const inside = [
    heading(t('paper.inside')),
    ...listOf(sections, t),
    heading(t('paper.needs')),
    bullet(t('print.needs')),
    bullet(t('paper.tools')),
  ];
  const advice = [
    heading(t('paper.edition')),
    ...edition.map((line, index) => paragraph(index === 0 ? [bold(line)] : line)),
    heading(t('paper.printing')),
    bullet(t('paper.actualSize')),
    bullet(t(hasBacks ? 'paper.twoSided' : 'paper.oneSided')),
    bullet(t('paper.stiff')),
  ];
  return {
    size,
    draw(pen) {
      const area = textAreaOf(size);
      const top = strip(area, 0, LID);
      drawLid(pen, column(top, 0, LID), contents, t);
      const side = column(top, LID + 20);
      drawPitch(pen, strip(side, 0, LID - 40), colour, t);
      drawRuler(pen, strip(side, LID - 36), t);

      const lists = strip(area, LID + 24, area.height - LID - 24 - CREDIT);
      [inside, advice].forEach((blocks, half) => {
        const [placed] = pagesOf(blocks, () => halfOf(lists, half), pen.typesetter, 1);
        for (const block of placed!) drawBlock(pen, block, colour);
      });

      const credit = strip(area, area.height - CREDIT);
      pen.rectangle(strip(credit, 0, 0.7), { fill: RULE });
      pen.text(t('credit'), strip(credit, 7), { size: 9, colour: FAINT_INK });
    },
  };
}
