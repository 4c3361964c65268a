// Puts a game's print set together as one PDF.
import PDFDocument from 'pdfkit';
import type { Editions } from '../engine/editions/editions.ts';
import { titleOf } from '../engine/editions/title.ts';
import type { GameBox } from '../engine/game-box.ts';
import { bullet, heading } from './blocks.ts';
import { catalogue } from './catalogue.ts';
import { FAINT_INK } from './colours.ts';
import { coverPage, type Section } from './cover.ts';
import { fingerprintOf } from './fingerprint.ts';
import { Fonts } from './fonts.ts';
import { bodyOf, column, FOOT, inset, PAGES, strip, type Box } from './geometry.ts';
import { leafletPages } from './leaflet.ts';
import { STAND_IN, type Order } from './order.ts';
import { Pen } from './pen.ts';
import type { Art } from './pictures.ts';
import type { Contents, PrintSet } from './print-set.ts';
import { cardPages, MARK_ROOM, tokenPages } from './sheets.ts';
import { withStandIns } from './stand-ins.ts';
import { boardPages } from './tiles.ts';
import { wordsOf, type Words } from './words.ts';

const PAGE_NUMBER = 90;

interface Supplies {
  readonly box: GameBox & { readonly editions: Editions };
  readonly set: PrintSet;
  readonly art: Art;
  /** One of `ALL_FONT_FILES`, by its name. */
  readonly readFont: (name: string) => Uint8Array;
}

export interface Printed {
  readonly pdf: Uint8Array;
  /** The characters in the designer's names that no font has. The cover warns of them. */
  readonly missing: readonly string[];
}

function sectionsOf(contents: Contents, order: Order, pen: Pen, t: Words): Section[] {
  const { colour, rules, board, tokens, cards } = contents;
  const size = PAGES[order.paper];
  const leaflet = { title: t('paper.rulesOf', { game: t('title') }), colour, blocks: rules };
  return [
    { title: t('paper.rules'), pages: leafletPages(leaflet, size, pen.typesetter) },
    { title: t('paper.board'), pages: boardPages(board, size, colour, t) },
    { title: t('paper.tokens'), about: t('print.tokens'), pages: tokenPages(tokens, size) },
    {
      title: t('paper.cards'),
      about: t('paper.cardCount', { total: cards.length }),
      pages: cardPages(cards, size, order.backs),
    },
  ].filter(({ pages }) => pages.length > 0);
}

function drawStamp(pen: Pen, body: Box, stamp: string, number: string): void {
  const foot = inset(strip(body, body.height + 3, FOOT - 3), MARK_ROOM, 0);
  const style = { size: 7.5, colour: FAINT_INK };
  pen.text(stamp, column(foot, 0, foot.width - PAGE_NUMBER), style);
  pen.text(number, column(foot, foot.width - PAGE_NUMBER), { ...style, align: 'right' });
}

async function bytesOf(doc: PDFKit.PDFDocument): Promise<Uint8Array> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  doc.end();
  for await (const chunk of doc) chunks.push(chunk as Uint8Array<ArrayBuffer>);
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

export async function makePdf(order: Order, supplies: Supplies): Promise<Printed> {
  const { language } = order;
  const { editions } = supplies.box;
  const t = await wordsOf([supplies.box, editions, supplies.set, { catalogue }], language);
  const doc = new PDFDocument({
    autoFirstPage: false,
    pdfVersion: '1.7',
    lang: language,
    displayTitle: true,
    info: { Creator: 'Parlour' },
  });
  const fonts = new Fonts(doc, language, supplies.readFont);
  const { edition, missing } = withStandIns(order.edition, fonts);
  const mark = { edition: titleOf(editions, edition), fingerprint: fingerprintOf(order.edition) };
  const stamp = t('paper.stamp', { game: t('title'), ...mark });
  doc.info.Title = stamp;

  const pen = new Pen(doc, fonts, supplies.art, order.saveInk);
  const contents = supplies.set.contents(edition, t, pen.typesetter);

  const differences = editions.differences(edition).map((line) => bullet(t(line)));
  const news = differences.length > 0 ? [heading(t('paper.differences')), ...differences] : [];
  const sections = sectionsOf({ ...contents, rules: [...news, ...contents.rules] }, order, pen, t);
  const about = [t('paper.named', mark), t('paper.fingerprint')];
  if (news.length > 0) about.push(t('paper.seeDifferences'));
  if (missing.length > 0) about.push(t('paper.standIns', { standIn: STAND_IN }));
  const cover = {
    contents,
    sections,
    edition: about,
    hasBacks: order.backs && contents.cards.length > 0,
  };
  const pages = [coverPage(cover, PAGES[order.paper], t), ...sections.flatMap((it) => it.pages)];

  pages.forEach((page, index) => {
    doc.addPage({ size: [page.size.width, page.size.height], margin: 0 });
    const begun = sections.find((section) => section.pages[0] === page);
    if (begun) doc.outline.addItem(begun.title);
    const body = bodyOf(page.size);
    page.draw(pen, body);
    drawStamp(pen, body, stamp, `Parlour · ${index + 1} / ${pages.length}`);
  });
  return { pdf: await bytesOf(doc), missing };
}
